import { eastAsianWidth } from 'get-east-asian-width';
import colors from 'picocolors';

export const WIDTH = 80;
/** Of every table and list in an answer. */
export const INDENT = '  ';

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with escape
const COLOR_CODES = /\u001b\[[\d;]*m/g;

/** Past the Latin letters, only the blocks that bars are made of are sure to take one column each. */
const UNUSUAL = /[^ -\u02ff\u2580-\u258f]/;

/** The string-width package is more thorough, but takes longer to load than most answers do. */
function visibleWidth(text: string): number {
  if (!UNUSUAL.test(text)) return text.length;
  const shown = text.replace(COLOR_CODES, '');
  if (!UNUSUAL.test(shown)) return shown.length;
  const letters = [...shown].filter((letter) => !/[\p{M}\p{Cf}]/u.test(letter));
  return letters.reduce((width, letter) => width + eastAsianWidth(letter.codePointAt(0) as number), 0);
}

/** Blocks of lines with a blank one between them. Empty blocks are left out. */
export function paragraphs(...blocks: readonly (readonly string[])[]): string[] {
  return blocks.filter((lines) => lines.length > 0).flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}

/** A paragraph as lines that fit the terminal, each after its indent. */
export function wrap(text: string, firstIndent = '', indent = firstIndent): string[] {
  const lines: string[] = [];
  let line: string | undefined;
  for (const word of text.split(' ')) {
    if (line === undefined) line = firstIndent + word;
    else if (visibleWidth(line) + 1 + visibleWidth(word) <= WIDTH) line += ` ${word}`;
    else {
      lines.push(line);
      line = indent + word;
    }
  }
  return [...lines, line ?? ''];
}

/**
 * Rows as aligned columns. `alignment` has a letter for each column, `l` or `r`.
 * The heading, if there is one, is dimmed.
 */
export function columns(
  alignment: string,
  rows: readonly (readonly string[])[],
  heading?: readonly string[],
  indent = INDENT,
): string[] {
  const all = heading ? [heading, ...rows] : rows;
  const widths = [...alignment].map((_, at) =>
    all.reduce((widest, row) => Math.max(widest, visibleWidth(row[at] ?? '')), 0),
  );
  const pad = (cell: string, at: number): string => {
    const gap = ' '.repeat(Math.max(0, (widths[at] ?? 0) - visibleWidth(cell)));
    return alignment[at] === 'r' ? gap + cell : cell + gap;
  };
  const lines = all.map((row) => (indent + row.map(pad).join('  ')).trimEnd());
  return lines.map((line, at) => (heading && at === 0 ? colors.dim(line) : line));
}

const EIGHTHS = ['', '▏', '▎', '▍', '▌', '▋', '▊', '▉'];

/** A bar that is `width` characters long when `share` is 1. Anything above 0 shows. */
export function bar(share: number, width = 24, paint = colors.cyan): string {
  const eighths = share > 0 ? Math.max(1, Math.round(Math.min(1, share) * width * 8)) : 0;
  return eighths === 0 ? '' : paint('█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7]);
}

/** A spell's failure, in the colour of its risk. */
export function failure(failPercent: number): string {
  const paint = failPercent <= 10 ? colors.green : failPercent < 50 ? colors.yellow : colors.red;
  return paint(`${failPercent}%`);
}
