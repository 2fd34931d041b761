// Undoes what mail, chat, Markdown and side-by-side windows do to the lines of a NetHack screen.

/** A line, or the part of one that stands between two borders. */
export interface Cell {
  readonly text: string;
  /** Counted from the right, since walls on the map look like borders. */
  readonly column: number;
}

const CLOCK = String.raw`(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?:\.\d+)?Z?(?: ?[AaPp][Mm])?`;
/** Time stamps, nicks, quote marks, bullets and numbers of lines. `# - ` begins an item's row. */
const MARGIN = new RegExp(
  String.raw`^(?:(?:\[|\((?=\d\d))?${CLOCK}[\])]?(?: -)?(?: [^\s:<]{1,32}:)? |<[ @+%~&]?[^\s<>]{1,32}>:? ?|\w{0,16}> ?|[*+:;%•·-] (?!- )|#+ (?!- )|\d{1,4}[.):] |\d{1,4} (?=[A-Za-z] - ))+`,
);
/** A nick with no brackets. Only its coming again tells it from a label. */
const SPEAKER = /^[^\s:|]{2,32}(?:(?: [^\s:|]{1,20}){0,2}:| \|) /;
/** A label comes again too, where there are several screens. */
const FIGURE = /^[^:]+: -?\d[\d/()* ]*$|^\S{2,5} -?\d+\S* \S+:|^[^:]+ (?:St|HP): /;

function withoutMargins(lines: readonly string[]): string[] {
  const bare = lines.map((line) => line.replace(MARGIN, ''));
  const speakers = bare.map((line) => SPEAKER.exec(`${line} `)?.[0] ?? '');
  const turns = new Map<string, number>();
  for (const [at, speaker] of speakers.entries())
    if (bare[at] !== speaker.trim() && !FIGURE.test(bare[at] as string))
      turns.set(speaker, (turns.get(speaker) ?? 0) + 1);
  return bare.map((line, at) => {
    const speaker = speakers[at] as string;
    return speaker && (turns.get(speaker) ?? 0) > 1 ? line.slice(speaker.length).replace(MARGIN, '') : line;
  });
}

/** Strength may be 18/**, and a star marks a forgotten spell, so not every star is emphasis. */
function withoutMarkup(line: string): string {
  if (!/[\\`*_~[']|=[23]/.test(line)) return line;
  return line
    .replace(/\\([^A-Za-z\d\s]|$)/g, '$1')
    .replace(/\[([^[\]]+)\]\((?:https?:|\/)[^)]*\)|\[\[(?:[^[\]|]*\|)?([^[\]|]+)\]\]/g, '$1$2')
    .replace(/`|(?<!18\/\*?)\*\*|__|~~|'{2,}|=20$/g, '')
    .replace(/(?<=^|[ (])([*_])(?=[\w(+])(.*?\S)\1(?!\w)/g, '$2');
}

/** Where curses has no line-drawing characters, its frames come out as the letters lqk and x. */
const LETTER_FRAME = /[lmt]q{6}|^x.* x$/;
/** A border may touch the text on its left: a figure, the spell menu's heading, or a menu's longest row. */
const LETTER_BORDER =
  /(?<=^|[ )%]|Retention)x{1,2}(?! - )(?=$|[ A-Z[(]|[a-z$](?:\)| -) )|xx(?=$| |[A-Z]|[a-z$]\) )/g;
/** Borders and dashes can be any sign at all, once they are read in the wrong encoding. */
const ODD_DASH = /(?<=(?:^|[^A-Za-z])[A-Za-z$] )[^ -~]{1,3}"?(?= [a-z\d+-])/g;
const ODD_BORDER = /(?<![A-Za-z]|[^ -~])[^ -~]+|[^ -~]+(?![a-z]{2}|[^ -~])/g;
/** In a table, the bars before a spell's or a skill's figures, and the one after an item's letter. */
const BAR_IN_ROW =
  / ?\| ?(?=(?:[-\d/()*% ]*\d[-\d/()*% ]*|[a-z]+ ?\| ?\d+%|\[?[A-Z][a-z]+ed\]?|\[?(?:Basic|Expert)\]?) ?(?:\||$))/g;
const BAR_AFTER_LETTER = /^\|? ?([A-Za-z]) ?\| ?(?=[a-z\d+-].{3})/;

function withBars(line: string): string {
  const drawn = /[^ -~]/.test(line) ? line.replace(ODD_DASH, '-').replace(ODD_BORDER, '|') : line;
  return drawn.includes('|') ? drawn.replace(BAR_AFTER_LETTER, '$1 - ').replace(BAR_IN_ROW, ' ') : drawn;
}

/** Has a word or a figure, as most of the map has not. */
const TELLS = /[A-Za-z]{2}|\d|^[A-Za-z$](?: -|\))$|^(?:a|[A-Za-z] - a)$/;

export function cellsOf(lines: readonly string[]): Cell[] {
  const hasLetterFrames = lines.some((line) => LETTER_FRAME.test(line));
  const framed = (line: string): string => (hasLetterFrames ? line.replace(LETTER_BORDER, '|') : line);
  return withoutMargins(lines.map(withoutMarkup)).flatMap((line) =>
    withBars(framed(line))
      .split('|')
      .map((part, at, parts) => ({ text: part.replace(/ {2,}/g, ' ').trim(), column: parts.length - at }))
      .filter(({ text }) => TELLS.test(text) || / [A-Za-z] -(?: a)?$/.test(text)),
  );
}

/** The lines, each joined to the next for as long as a wrap seems to have parted them. */
export function rejoined(
  lines: readonly string[],
  isParted: (line: string, next: string) => boolean,
): string[] {
  const whole: string[] = [];
  for (const line of lines) {
    const last = whole.at(-1);
    if (last !== undefined && last.length < 200 && isParted(last, line))
      whole[whole.length - 1] = `${last} ${line}`;
    else whole.push(line);
  }
  return whole;
}
