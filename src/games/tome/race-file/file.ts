import { checkTextLength, LIMITS } from '../../../base/limits.ts';
import { Refusal } from '../../../base/refusal.ts';
import { quote, withCommas } from '../../../base/text.ts';
import type { Race, UnreadRace } from '../tables.ts';
import {
  type Draft,
  finished,
  LINE_READERS,
  LineFault,
  leadingNumber,
  newDraft,
  UnknownBlow,
} from './lines.ts';

export interface RaceFile {
  readonly races: readonly Race[];
  /** Those with a blow that is not known, which would look weaker than they are. */
  readonly unread: readonly UnreadRace[];
  /** What was ignored, each with its line. */
  readonly warnings: readonly string[];
}

const MOST_WARNINGS = 20;

/** Reads ToME's `r_info.txt`, in the layout of 2.3 or of 2.4 (`init_r_info_txt` in init1.c). */
export function readRaceFile(text: string): RaceFile {
  checkTextLength(text.length, 'the race file', 'races');
  const drafts: Draft[] = [];
  const firstSeen = new Map<string, number>();
  const faulty = new Map<Draft, string>();
  text.split(/\r\n|[\r\n]/).forEach((line, at) => {
    const warn = (warning: string): void => {
      if (!firstSeen.has(warning)) firstSeen.set(warning, at + 1);
    };
    try {
      // A byte-order mark counts as white space here.
      readLine(line.trimStart(), drafts, warn);
    } catch (error) {
      if (!(error instanceof LineFault)) throw error;
      const fault = `line ${at + 1} of the race file: ${error.message}`;
      if (!(error instanceof UnknownBlow)) throw new Refusal(error.code, fault, 'races');
      const draft = drafts.at(-1) as Draft;
      if (!faulty.has(draft)) faulty.set(draft, fault);
    }
  });
  if (drafts.length === 0) {
    throw new Refusal(
      'bad-file',
      "the race file has no races: each opens with a line like 'N:1:Name'",
      'races',
    );
  }
  const races = drafts.filter((draft) => !faulty.has(draft)).map(finished);
  const unread = [...faulty].map(([{ index, name }, fault]) => ({ index, name: name.trim(), fault }));
  if (races.length === 0) throw new Refusal('bad-file', unread[0]?.fault ?? '', 'races');
  return { races, unread, warnings: [...leftOut(unread), ...worded(firstSeen)] };
}

function leftOut(unread: readonly UnreadRace[]): string[] {
  const shown = unread
    .slice(0, MOST_WARNINGS)
    .map(({ name, fault }) => `${quote(name)}, which is never listed, ranked or summoned (${fault})`);
  const more = unread.length - shown.length;
  return more > 0 ? [...shown, `${more} more races with a blow that is not known`] : shown;
}

function readLine(line: string, drafts: Draft[], warn: (warning: string) => void): void {
  if (line === '' || line[0] === '#') return;
  if (line[1] !== ':') throw new LineFault(`${quote(line)} does not begin with a letter and a colon`);
  const letter = line.charAt(0);
  const rest = line.slice(2);
  if (letter === 'V') return;
  if (letter === '<')
    throw new LineFault(`it takes in another file, ${quote(rest)}; paste that file's text here instead`);
  if (letter === 'N') {
    openRecord(rest, drafts);
    return;
  }
  const read = LINE_READERS.get(letter);
  if (!read) throw new LineFault(`no line of a race file begins with ${quote(`${letter}:`)}`);
  const draft = drafts.at(-1);
  if (!draft) throw new LineFault("it comes before the first race's 'N:' line");
  read(rest, draft, warn);
}

function openRecord(rest: string, drafts: Draft[]): void {
  const [, digits = '', name = ''] = /^(\s*\+?\d[^:]*):(.*)$/s.exec(rest) ?? [];
  if (name.trim() === '') throw new LineFault("a race opens with its index and name, as in 'N:1:Name'");
  if (name.length > LIMITS.nameLength)
    throw new LineFault(`the name is over the limit of ${LIMITS.nameLength} characters`, 'over-limit');
  const index = leadingNumber(digits);
  if (index > LIMITS.raceIndex)
    throw new LineFault(`the index is over the limit of ${withCommas(LIMITS.raceIndex)}`, 'out-of-range');
  const last = drafts.at(-1);
  if (last && index < last.index)
    throw new LineFault(`index ${index} follows ${last.index}, and indexes may not go down`);
  // QUIRK: an index that is given twice goes on filling the same record.
  if (last?.index === index) Object.assign(last, { name, spellPercent: 0 });
  else drafts.push(newDraft(index, name));
}

function worded(firstSeen: ReadonlyMap<string, number>): string[] {
  const shown = [...firstSeen]
    .slice(0, MOST_WARNINGS)
    .map(([warning, line]) => `line ${line} of the race file: ${warning}`);
  const more = firstSeen.size - shown.length;
  return more > 0 ? [...shown, `${more} more like those in the race file`] : shown;
}
