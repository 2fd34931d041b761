// biome-ignore-all lint/suspicious/noControlCharactersInRegex: this file takes them out
import { checkLimit, checkTextLength, LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';

/** No game prints a longer line, and wrapping there keeps every pattern quick. */
const LONG_LINE = /.{1,400}(?: |$)|.{400}/g;

const HTML =
  /<(?:!doctype html|html|body|br|h[23])[\s/>]|<\/(?:div|p|span|li|td|b|strong|font)>|<(?:p|li|div)>[^ ]/i;
const ENTITY = /&(?:[a-z]{2,6}|#\d{2,5}|#x[\da-f]{2,4});/i;
/** A recording draws each screen over the last: asciinema's header or events, or a run of jumps of the cursor. */
const RECORDING =
  /^\{\s{0,9}"version": ?\d,\s{0,9}"(?:width|term)"|^\[[\d.]+, ?"o", ?"|(?:(?:\u001b|\^\[|\\u001b|\\e)\[\d+;\d+H[\s\S]{0,2000}?){3}/m;
const CURSOR_MOVES = /\u001b\[\d*C/g;
const CURSOR_JUMPS = /\u001b\[\d+;\d+H/g;
/** The colour codes of terminals, IRC and ToME. */
const COLORS =
  /\u001b(?:\[[\d;?]{0,40}[a-zA-Z]|[()][0AB])|\u0003(?:\d\d?(?:,\d\d?)?)?|^#####[a-zA-Z](?=[\s\w]{4})/gm;
const FORUM_TAGS =
  /\[\/?(?:code|quote|pre|tt|spoiler|color|font|size|b|i|u)(?:[= ][^\]\n]{0,80})?\]|<\/?(?:pre|code|tt|nowiki|blockquote)>|`{3}/gi;
const UNSEEN =
  /[\u0000-\u0008\u000e-\u001f\u007f-\u009f\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;
/** Control codes that neither a terminal nor a chat program leaves in text. */
const BINARY = /[\u0000\u0001\u0004-\u0006\u0010-\u001a\u001c]/g;

/** UTF-16 that was decoded as single bytes has a zero beside each letter. */
function narrowed(text: string): string {
  if (!text.includes('\u0000')) return text;
  const start = text.slice(0, 400);
  const isWide = (start.match(/[ -~]\u0000/g)?.length ?? 0) > start.length / 3;
  return isWide ? text.replace(/^[\ufffd\u00fe\u00ff]{2}|\u0000/g, '') : text;
}

function isBinary(text: string): boolean {
  const start = text.slice(0, 4_000);
  return (start.match(BINARY)?.length ?? 0) > start.length / 50;
}

/** What was wrapped round the game's words, or put in place of their spaces and signs. */
function unwrapped(text: string): string {
  const bare = text.replace(FORUM_TAGS, '');
  if (!/[^ -~\n]|#####/.test(bare)) return bare;
  return bare
    .replace(CURSOR_MOVES, ' ')
    .replace(CURSOR_JUMPS, '\n')
    .replace(COLORS, '')
    .replace(/[\u0096\u0097]|\u00e2(?:\u20ac[“”]|\u0080[\u0093\u0094])/g, '-')
    .replace(UNSEEN, '')
    .replace(/[\r\f\u2028\u2029]/g, '\n')
    .replace(/[^\S\n]/g, ' ')
    .replace(/\u2014(?!\d)/g, ' - ')
    .replace(/\u2026/g, '...')
    .replace(/[\u2010-\u2015\u2212]/g, '-')
    .replace(/[‘’]/g, "'")
    .replace(/[“”„«»]/g, '"');
}

/** A line without the quote marks round it, and with single spaces. */
function tidied(line: string): string[] {
  const spaced = line.replace(/ {2,}/g, ' ');
  const parts = spaced.length > 400 ? (spaced.match(LONG_LINE) ?? []) : [spaced];
  return parts.map((part) => part.replace(/^[>"' ]+|["' ]{1,8}$/g, ''));
}

/**
 * The lines of a dump as the game wrote them, whatever a file, terminal or forum did to them since.
 * Blank lines are dropped, and spacing is reduced to single spaces between words.
 */
export async function linesOf(pasted: string): Promise<string[]> {
  checkTextLength(pasted.length, 'the text', 'text');
  let text = narrowed(pasted);
  if (RECORDING.test(text)) {
    const message =
      'this is a terminal recording, not text; play it back, and paste the status lines and the inventory from the screen';
    throw new Refusal('bad-file', message, 'text');
  }
  if (isBinary(text)) {
    const message = 'this is binary data, not text; give a character dump, not a saved game or a picture';
    throw new Refusal('bad-file', message, 'text');
  }
  if (text.includes('<') && HTML.test(text)) text = (await import('./html.ts')).textOfHtml(text);
  else if (ENTITY.test(text)) text = (await import('./html.ts')).textOfHtml(text.replaceAll('<', '&lt;'));
  // A program's log may hold a screen as one string.
  if (!text.trim().includes('\n')) text = text.replace(/(?:\\r)?\\n/g, '\n');
  const rows = unwrapped(text).split('\n');
  checkLimit(rows.length, LIMITS.dumpLines, 'lines', 'text');
  const lines = rows.flatMap(tidied).filter((line) => line !== '');
  if (lines.length > 0) return lines;
  throw new Refusal('bad-file', 'the text is empty; give a character dump or pasted screens', 'text');
}

export function firstMatch(lines: readonly string[], pattern: RegExp): RegExpExecArray | undefined {
  for (const line of lines) {
    const match = pattern.exec(line);
    if (match) return match;
  }
  return undefined;
}

export function allMatches(lines: readonly string[], pattern: RegExp): RegExpExecArray[] {
  return lines.map((line) => pattern.exec(line)).filter((match) => match !== null);
}

/** The number in a pattern's first group. */
export function numberIn(lines: readonly string[], pattern: RegExp): number | undefined {
  const digits = firstMatch(lines, pattern)?.[1];
  return digits === undefined ? undefined : Number(digits) || 0;
}

/** The same fields, less those that the text did not give. */
export function stated<T extends object>(fields: T): T {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as T;
}
