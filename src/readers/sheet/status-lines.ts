import { type Condition, conditionShownAs, isStatusWord } from '../../base/conditions.ts';
import { rejoined } from './paste.ts';

// The status, whether it is on two or three lines, down the side of the map, or a figure to a line as in FIQHack.

export interface Status {
  /** The latest of each figure, by its label on the status line. */
  readonly figures: ReadonlyMap<string, string>;
  /** Every figure in order, for a text with several screens. */
  readonly history: readonly (readonly [label: string, figure: string])[];
  /** Those of the latest screen. Undefined if the text has no status that would show them. */
  readonly conditions: readonly Condition[] | undefined;
  /** The words of each status that are not figures: the name, the title and the place. */
  readonly lines: readonly string[];
}

// biome-ignore format: a table
export const LABELS: ReadonlyMap<string, string> = new Map(Object.entries({
  strength: 'St', dexterity: 'Dx', constitution: 'Co', intelligence: 'In', wisdom: 'Wi', charisma: 'Ch',
  hitpoints: 'HP', 'hit points': 'HP', health: 'HP', power: 'Pw', energy: 'Pw', 'magic power': 'Pw',
  'armor class': 'AC', 'armour class': 'AC', experience: 'Xp', 'experience level': 'Xp', level: 'Xp', exp: 'Xp',
  'hit dice': 'HD', 'hit die': 'HD', 'dungeon level': 'Dlvl', dl: 'Dlvl', time: 'T', moves: 'T', gold: '$', score: 'S',
}));

/** Interhack follows the level with the points to the next: `5n120`. */
const VALUE = String.raw`-?\d+(?: ?\( ?\d+\)|\/ ?(?:\d+|\*\*)|[nX]\d+)?`;
const SHORT = 'St|Dx|Co|In|Wi|Ch|Dlvl|Dl|HP|Pw|AC|Def|Xp|XP|Exp|HD|Br|DR|T|S';
const FIGURE = new RegExp(String.raw`(?<![A-Za-z])(${SHORT}|[$*]) ?: ?(?:\[[^\]\d]*\]? ?)?(${VALUE})`, 'g');
const SPELT_OUT = new RegExp(`^([A-Za-z][A-Za-z -]+?)(?: ?: ?| )(${VALUE})(?: |$)`);
const TWO_FIGURES =
  /[A-Za-z$]: ?-?\d[\d/()*]* [A-Za-z$]{1,4}: ?-?\d|HP: ?-?\d+ ?[(/]|(?:\b[A-Z]\w{1,3}: ?\d\S*, ){3}/;
const OWN_LINE = /^(?:Location|Alignment) ?:|^Def: -?\d+$/;
const PLACE =
  /^(?:Lawful|Neutral|Chaotic|Unaligned|Home|Fort|Ludios|Knox|Astral|Plane|of|End|Game|Earth|Air|Fire|Water|[\d.]+)$/;
const BROKEN_FIGURE = new RegExp(
  `(?<![A-Za-z])(?:St|Dx|Co|Wi|Ch|Dlvl|HP|Pw|AC|Xp|Exp) ?:|^(?:${[...LABELS.keys()].slice(0, 12).join('|')}) ?:`,
  'i',
);
/** A vertical status has this many lines from the hit points to the conditions, at most. */
const TALLEST = 30;

function figuresOn(line: string): [string, string][] {
  const [, words = '', figure = ''] = SPELT_OUT.exec(line) ?? [];
  const label = LABELS.get(words.toLowerCase().replace('-', ' '));
  const short = [...line.matchAll(FIGURE)].map(([, name = '', value = '']): [string, string] => [
    LABELS.get(name.toLowerCase()) ?? name.replace('XP', 'Xp'),
    value,
  ]);
  const isAlone = line.includes(':') || (line.endsWith(figure) && !/^level/i.test(line));
  return label && isAlone && short.length === 0 ? [[label, figure]] : short;
}

const wordsOn = (line: string): string[] => line.replace(FIGURE, ' ').match(/[A-Za-z][\w!]*/g) ?? [];
const isKnown = (word: string): boolean => isStatusWord(word) || PLACE.test(word);

/** Prose that only mentions "AC:3" is no status, but a wrap may leave as little as that on a line. */
function statusAmong(lines: readonly string[]): boolean[] {
  const hasFigures = lines.map((line) => /\d/.test(line) && figuresOn(line).length > 0);
  const isSure = lines.map(
    (line, at) =>
      OWN_LINE.test(line) || (hasFigures[at] === true && (TWO_FIGURES.test(line) || line.search(FIGURE) < 0)),
  );
  const isBare = (line: string): boolean => wordsOn(line).every(isKnown);
  let lastSure = -TALLEST;
  return lines.map((line, at) => {
    const distance = at - lastSure;
    const isStatus =
      isSure[at] ||
      (hasFigures[at] && (isBare(line) || (/\bSt: ?\S+$/.test(line) && /^Dx:/.test(lines[at + 1] ?? '')))) ||
      (distance === 1 && /^(?:[A-Z]\w+ ?)+$/.test(line) && isBare(line)) ||
      (distance < TALLEST && /^(?:[A-Z]\w{2,} ?)+$/.test(line) && wordsOn(line).every(isStatusWord));
    if (isStatus) lastSure = at;
    return isStatus === true;
  });
}

/** The conditions on a line, which follow its figures. Other words end them. */
function conditionsOn(line: string, unread: string[]): Condition[] {
  const words = wordsOn(line.slice(Math.max(0, line.search(FIGURE))));
  if (/\bSt ?:/.test(line) && !/\bHP ?:/.test(line)) return [];
  const hasEnded = /\b(?:Xp|Exp|HD|T):/.test(line);
  const end = line.includes('St:') ? -1 : words.findIndex((word) => /^[a-z]/.test(word) && !isKnown(word));
  const shown = end < 0 ? words : words.slice(0, end);
  if (hasEnded && end < 0 && !line.includes('St:') && !shown.every(isKnown)) unread.push(line);
  return shown.flatMap((word) => conditionShownAs(word) ?? []);
}

export function statusOf(all: readonly string[], unread: string[]): Status {
  const parted = (line: string, next: string): boolean =>
    (/(?:^| )[A-Za-z$]{1,4}:$|\d\($/.test(line) && /^-?\d/.test(next)) ||
    (/\d$/.test(line) && /^\( ?\d+\)/.test(next));
  const whole = rejoined(all, parted);
  const isStatus = statusAmong(whole);
  const figures = new Map<string, string>();
  const history: [string, string][] = [];
  const lines: string[] = [];
  let conditions: Condition[] | undefined;
  for (const [at, line] of whole.entries()) {
    if (!isStatus[at]) {
      if (line.includes(':') && BROKEN_FIGURE.test(line) && !/^(?:Experience|Gold)/.test(line))
        unread.push(line);
      continue;
    }
    // The name and title may have a line of their own.
    const above = whole.slice(Math.max(0, at - 4, isStatus.lastIndexOf(true, Math.max(0, at - 1)) + 1), at);
    lines.push(
      ...above.filter((one) => !/[.#]/.test(one) || one.includes(' the ')).map((one) => one.slice(-60)),
    );
    lines.push(line);
    const shown = figuresOn(line);
    if (BROKEN_FIGURE.test(line.replace(FIGURE, '')) && line.search(FIGURE) >= 0) unread.push(line);
    for (const [label, figure] of shown) {
      const isPool = label === 'HP' || label === 'Pw';
      // A menu may cover the end of a figure that an earlier screen shows whole.
      if (isPool && !/[(/]/.test(figure) && figures.has(label)) continue;
      if (label === 'HP') conditions = [];
      if (label === 'Xp') figures.delete('HD');
      figures.set(label, figure);
      history.push([label, figure]);
    }
    conditions?.push(...conditionsOn(line, unread));
  }
  return { figures, history, conditions: conditions && [...new Set(conditions)], lines };
}
