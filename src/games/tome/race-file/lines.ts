import { LIMITS } from '../../../base/limits.ts';
import { suggestion } from '../../../base/names.ts';
import type { RefusalCode } from '../../../base/refusal.ts';
import { quote, withCommas } from '../../../base/text.ts';
import type { DiceSpec } from '../arithmetic.ts';
import type { Blow, Race } from '../tables.ts';
import data from './data/tokens.json';

type Names = Readonly<Record<string, string>>;
const tokens = data as Record<'flags' | 'spells' | 'methods' | 'effects' | 'colors', Names> & {
  unusedFlags: string[];
};
const tableOf = (names: Names): ReadonlyMap<string, string> => new Map(Object.entries(names));

const FLAGS = tableOf(tokens.flags);
/** Drops, habitat, doors and display: valid, but no rule here reads them. */
const UNUSED_FLAGS = new Set(tokens.unusedFlags);
const SPELL_ORDER = Object.values(tokens.spells);
const SPELLS = tableOf({ ...tokens.spells, RAISE_DEAD: 'raise the dead' });
const METHODS = tableOf(tokens.methods);
const EFFECTS = tableOf(tokens.effects);
const COLORS = tableOf(tokens.colors);

const NORMAL_SPEED = 110;
/** The game keeps most of a race's numbers in one byte. */
const BYTE = 255;
const WORD = 32_767;
const ANY = 2 ** 31;

/** What is wrong with a line. The caller knows which line it is. */
export class LineFault extends Error {
  readonly code: RefusalCode;

  constructor(message: string, code: RefusalCode = 'bad-file') {
    super(message);
    this.code = code;
  }
}

/** A blow that a fork has added. The rest of the file can still be read. */
export class UnknownBlow extends LineFault {}

/** A race whose lines are still being read. */
export type Draft = {
  -readonly [K in Exclude<keyof Race, 'blows' | 'spells' | 'flags' | 'unknown'>]: Race[K];
} & {
  blows: Blow[];
  spells: Set<string>;
  flags: Set<string>;
  unknown: Set<string>;
};

/** A missing line leaves its numbers 0. */
export function newDraft(index: number, name: string): Draft {
  return {
    index,
    name,
    symbol: '?',
    color: 'black',
    level: 0,
    rarity: 0,
    exp: 0,
    speed: -NORMAL_SPEED,
    hitDice: { count: 0, sides: 0 },
    ac: 0,
    blows: [],
    bodyParts: { weapon: 0, torso: 0, arms: 0, fingers: 0, head: 0, legs: 0 },
    spellPercent: 0,
    spells: new Set(),
    flags: new Set(),
    notices: 0,
    unknown: new Set(),
  };
}

export function finished({ unknown, ...draft }: Draft): Race {
  const spells = draft.spells.size === 0 ? [] : SPELL_ORDER.filter((spell) => draft.spells.has(spell));
  return {
    ...draft,
    spells,
    flags: [...draft.flags].sort(),
    ...(unknown.size > 0 && { unknown: [...unknown] }),
  };
}

type Warn = (warning: string) => void;
type LineReader = (rest: string, draft: Draft, warn: Warn) => void;

/** A line's fields. As in the game, whatever follows the last number is ignored. */
function fieldsOf(rest: string, names: readonly string[], warn: Warn): string[] {
  const fields = rest.split(':', names.length);
  if (fields.length < names.length)
    throw new LineFault(`it needs ${names.length} fields (${names.join(':')}), and has ${fields.length}`);
  const [, number, after = ''] = /^\s*([+-]?\d+)(.*)$/s.exec(fields.at(-1) as string) ?? [];
  if (number === undefined) return fields;
  if (/^[^\s#]/.test(after))
    warn(`${quote(after)} after the ${names.at(-1)} is ignored, as it is by the game`);
  return [...fields.slice(0, -1), number];
}

function numberIn(field: string | undefined, what: string, most: number, least = 0): number {
  const text = (field ?? '').trim();
  const value = Number(text);
  const isNumber = /^[+-]?\d+$/.test(text);
  if (isNumber && value >= least && value <= most) return value + 0;
  throw new LineFault(
    `the ${what} must be a whole number from ${withCommas(least)} to ${withCommas(most)}, not ${quote(text)}`,
    isNumber ? 'out-of-range' : 'bad-file',
  );
}

function diceIn(field: string | undefined, what: string, most: number): DiceSpec {
  const text = (field ?? '').trim();
  const [, count, sides] = /^(\+?\d+)d\s*(\+?\d+)$/i.exec(text) ?? [];
  if (count === undefined) throw new LineFault(`the ${what} must be written like 3d8, not ${quote(text)}`);
  const dice = {
    count: numberIn(count, `number of ${what}`, most),
    sides: numberIn(sides, `sides of the ${what}`, most),
  };
  if (dice.count * dice.sides <= LIMITS.diceTimesSides) return dice;
  throw new LineFault(
    `the ${what} are over the limit of ${withCommas(LIMITS.diceTimesSides)} dice times sides`,
    'over-limit',
  );
}

function known(table: ReadonlyMap<string, string>, token: string, what: string, Fault = LineFault): string {
  const name = table.get(token);
  if (name !== undefined) return name;
  throw new Fault(`there is no ${what} ${quote(token)}${suggestion(token, [...table.keys()])}`);
}

function tokensIn(rest: string): string[] {
  return rest
    .toUpperCase()
    .split(/[\s|]+/)
    .filter(Boolean);
}

const readGlyph: LineReader = (rest, draft) => {
  if (rest.trimEnd().length < 3) throw new LineFault("it needs a symbol and a colour letter, as in 'G:m:D'");
  draft.symbol = rest.charAt(0);
  draft.color = known(COLORS, rest.charAt(2), 'colour letter');
};

const readInfo: LineReader = (rest, draft, warn) => {
  const [speed, hitDice, sight, ac, sleep] = fieldsOf(
    rest,
    ['speed', 'hit dice', 'sight', 'armour class', 'sleepiness'],
    warn,
  );
  draft.speed = numberIn(speed, 'speed', BYTE) - NORMAL_SPEED;
  draft.hitDice = diceIn(hitDice, 'hit dice', 2 * WORD + 1);
  draft.notices = numberIn(sight, 'sight', ANY, -ANY) & BYTE;
  draft.ac = numberIn(ac, 'armour class', WORD, -WORD);
  numberIn(sleep, 'sleepiness', ANY, -ANY);
};

const readWorth: LineReader = (rest, draft, warn) => {
  const [level, rarity, weight, exp] = fieldsOf(rest, ['level', 'rarity', 'weight', 'experience'], warn);
  draft.level = numberIn(level, 'level', LIMITS.monsterLevel);
  draft.rarity = numberIn(rarity, 'rarity', WORD);
  numberIn(weight, 'weight', ANY, -ANY);
  draft.exp = numberIn(exp, 'experience', ANY, -ANY);
};

function numbersIn(rest: string, names: readonly string[], most: number, warn: Warn, least = 0): number[] {
  return fieldsOf(rest, names, warn).map((field, at) => numberIn(field, names[at] as string, most, least));
}

const readParts: LineReader = (rest, draft, warn) => {
  const names = ['weapons', 'torsos', 'arms', 'fingers', 'heads', 'legs'];
  const [weapon = 0, torso = 0, arms = 0, fingers = 0, head = 0, legs = 0] = numbersIn(
    rest,
    names,
    BYTE,
    warn,
  );
  if (weapon > arms) throw new LineFault(`it has more weapons (${weapon}) than arms (${arms})`);
  draft.bodyParts = { weapon, torso, arms, fingers, head, legs };
};

/** As C's `atoi`: the number that a text begins with, or 0. */
export const leadingNumber = (text: string): number => Number.parseInt(text, 10) || 0;

/** QUIRK: the game cuts at the first 'd' and keeps a byte of what each part begins with, so 'POISON:2d8' is 0d8. */
function blowDiceIn(field: string, warn: Warn): DiceSpec {
  const text = field
    .replace(/#.*/, '')
    .trim()
    .replace(/^(\d+)D/, '$1d');
  const [count = 0, sides = 0] = text.split('d', 2).map((part) => leadingNumber(part) & BYTE);
  if (text !== '' && text !== `${count}d${sides}`)
    warn(`the dice ${quote(text)} are read as ${count}d${sides}, as they are by the game`);
  return { count, sides };
}

const readBlow: LineReader = (rest, draft, warn) => {
  if (draft.blows.length === 4)
    throw new LineFault('a race has at most four blows, and this is the fifth', 'over-limit');
  const [method = '', effect = '', ...dice] = rest.split(':').map((field) => field.trim());
  // The game's empty method leaves the place free for the next blow.
  if (method === '*') return;
  draft.blows.push({
    method: known(METHODS, method.toUpperCase(), 'blow method', method ? UnknownBlow : LineFault),
    effect: known(EFFECTS, effect.toUpperCase() || '*', 'blow effect', UnknownBlow),
    dice: blowDiceIn(dice.join(':'), warn),
  });
};

/** The race keeps the word, so that an answer about it can say that it may be worse. */
function keepUnknown(kind: 'flag' | 'spell', token: string, draft: Draft, warn: Warn): void {
  draft.unknown.add(token);
  warn(`the unknown ${kind} ${quote(token)} is ignored`);
}

const readFlags: LineReader = (rest, draft, warn) => {
  for (const token of tokensIn(rest)) {
    const flag = FLAGS.get(token);
    if (flag) draft.flags.add(flag);
    else if (!UNUSED_FLAGS.has(token)) keepUnknown('flag', token, draft, warn);
  }
};

const readSpells: LineReader = (rest, draft, warn) => {
  for (const token of tokensIn(rest)) {
    const spell = SPELLS.get(token);
    if (spell) draft.spells.add(spell);
    else if (token.startsWith('1_IN_'))
      draft.spellPercent = Math.floor(
        100 / numberIn(/^\+?\d+/.exec(token.slice(5))?.[0] ?? token.slice(5), 'n of 1_IN_n', WORD, 1),
      );
    else keepUnknown('spell', token, draft, warn);
  }
};

/** By the line's letter. Descriptions and drops (`D`, `O`, and 2.4's `A`) change no answer. */
export const LINE_READERS = new Map<string, LineReader>([
  ['G', readGlyph],
  ['I', readInfo],
  ['W', readWorth],
  ['E', readParts],
  ['B', readBlow],
  ['F', readFlags],
  ['S', readSpells],
  ['D', () => undefined],
  ['O', (rest, _, warn) => numbersIn(rest, ['treasure', 'combat', 'magic', 'tools'], ANY, warn, -ANY)],
  ['A', (rest, _, warn) => numbersIn(rest, ['artifact', 'percent'], ANY, warn)],
]);
