import colors from 'picocolors';

export const WIDTH = 80;

// biome-ignore lint/suspicious/noControlCharactersInRegex: a colour code begins with escape
const COLOR_CODES = /\u001b\[[\d;]*m/g;

export function visibleWidth(text: string): number {
  return text.replace(COLOR_CODES, '').length;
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
  indent = '',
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
export function bar(share: number, width = 24): string {
  const eighths = share > 0 ? Math.max(1, Math.round(Math.min(1, share) * width * 8)) : 0;
  return '█'.repeat(eighths >> 3) + EIGHTHS[eighths & 7];
}
