import colors from 'picocolors';
import stringWidth from 'string-width';
import wrapAnsi from 'wrap-ansi';

export type Paint = (text: string) => string;

// Black is drawn as dark gray, and blue bright, or neither could be seen on a dark terminal.
const PAINTS: readonly (readonly [RegExp, Paint])[] = [
  [/orange|(bright|light) red/, colors.redBright],
  [/red/, colors.red],
  [/(bright|light) green/, colors.greenBright],
  [/green/, colors.green],
  [/yellow/, colors.yellowBright],
  [/brown|umber/, colors.yellow],
  [/bright cyan|light blue/, colors.cyanBright],
  [/cyan/, colors.cyan],
  [/blue/, colors.blueBright],
  [/bright magenta/, colors.magentaBright],
  [/magenta|violet|purple/, colors.magenta],
  [/black|dark/, colors.gray],
];

/** The paint for one of the games' names of colours. White and gray are the terminal's own. */
export function paintOf(color: string): Paint {
  return PAINTS.find(([names]) => names.test(color))?.[1] ?? String;
}

export function wrapped(text: string, width: number): string[] {
  return wrapAnsi(text, Math.max(1, width), { hard: true }).split('\n');
}

/** Cut, with an ellipsis, if it is wider than this. */
export function clipped(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  const [start] = wrapAnsi(text, Math.max(1, width - 1), { hard: true, wordWrap: false, trim: false }).split(
    '\n',
  );
  return `${start}…`;
}

/** Exactly this wide. */
export function fitted(text: string, width: number): string {
  const cut = clipped(text, width);
  return cut + ' '.repeat(Math.max(0, width - stringWidth(cut)));
}

/** One text at each end of a line. The left one gives way. */
export function spread(left: string, right: string, width: number): string {
  return `${fitted(left, width - stringWidth(right) - 1)} ${right}`;
}

/** Phrases side by side, on as many lines as it takes to keep each whole. */
export function flowed(phrases: readonly string[], width: number, gap = '  '): string[] {
  const lines: string[] = [];
  for (const phrase of phrases) {
    const longer = `${lines.at(-1)}${gap}${phrase}`;
    if (lines.length > 0 && stringWidth(longer) <= width) lines[lines.length - 1] = longer;
    else lines.push(phrase);
  }
  return lines;
}

/** A glyph that takes exactly one square. */
export function oneSquare(glyph: string): string {
  return /^\P{C}$/u.test(glyph) && stringWidth(glyph) === 1 ? glyph : '?';
}

/** Exactly this many lines, with blank ones at the end. */
export function padded(lines: readonly string[], height: number): string[] {
  return Array.from({ length: height }, (_, row) => lines[row] ?? '');
}
