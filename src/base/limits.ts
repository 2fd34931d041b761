import { Refusal } from './refusal.ts';
import { withCommas } from './text.ts';

/**
 * Past these comes a quick refusal, `over-limit` or `out-of-range`. Each game also holds a hero to its own ranges. YAML
 * aliases that multiply are refused, and `check` stops after 200 faults of a pack, or 50 of a scenario. The command
 * line takes at most 256 threads.
 */
export const LIMITS = {
  // Creatures and items.
  /** A monster's level. NetHack's `pick`, `threat` and `strike` stop at its own 50. */
  monsterLevel: 255,
  /** Hit points. A ToME monster's may be as many as its dice can give. */
  hitPoints: 10_000,
  /** Dice times sides. */
  diceTimesSides: 100_000,
  /** Dice times sides of a blow in ToME's `melee`, whose cost is the square of it. The game's most is 400. */
  blowDiceTimesSides: 10_000,
  /** Attempts or scrolls. */
  attempts: 100_000,
  /** Items in a stack. */
  stack: 99,
  /** Properties for `advise` to keep: each can double the search. */
  propertiesKept: 10,
  /** Unlike ways to dress, in `advise`. Only a pack with hundreds of unlike shields comes near. */
  waysToDress: 100_000,

  // Fights.
  /** Rounds or turns. */
  turns: 1_000,
  /** Actors, counting the hero. A summons past it brings nobody, and `notModelled` says so. */
  actors: 500,
  /** A room's width or height. */
  roomSide: 200,
  /** Trials. */
  trials: 1e9,
  /** Trials times turns times actors, summed over `protections`, or else over a table's cells or the sides. */
  work: 1e10,

  // Tables and comparisons.
  /** Cells in a sweep. Where rows are held and not streamed, each 10 characters of text count as one. */
  sweepCells: 10_000_000,
  /** Values in a range. */
  sweepValues: 100_000,
  /** Figures that a table shows. */
  figuresShown: 100,
  /** Sides of a comparison. */
  sides: 20,
  /** Figures in all the sides' answers: every one is held until the last side has answered. */
  figuresCompared: 1_000_000,

  // Text and data.
  /** A file, a pasted text, a map, or a line of `batch`. */
  textLength: 5 * 1024 * 1024,
  /** Levels of nesting, and pack records that each extend the next. */
  nesting: 32,
  /** Entries in a list or in `skills`. A ToME monster has at most its game's 4 blows. */
  listLength: 1_000,
  /** Characters in a name. */
  nameLength: 200,
  /** Lines in a dump. Of each, the first 400 characters are read. */
  dumpLines: 100_000,
  /** A race's index, as in ToME. */
  raceIndex: 65_535,
  /** Words and signs in a pack or scenario: the YAML parser is slow. */
  documentTokens: 300_000,
  /** Values in a pack given as an object: objects that share parts can stand for any amount. */
  packValues: 100_000,
  /** Attacks of a pack's monster. */
  attacks: 10,
  /** Entries in what a pack's spell or item `does`. */
  deeds: 6,
  /** The most that its damage, healing or turns can come to, at level 50. */
  amount: 1_000,
  /** Ways that its damages can fall together: the odds go through each. */
  damageWays: 5_000,
  /** Monsters that it summons at once. */
  summonedAtOnce: 10,
  /** Monsters in the room, past which it summons no more, and `notModelled` says so. */
  summonedInAll: 20,
  /** Entries in a monster's `kit`. */
  kitEntries: 30,
  /** Slots in a pack's dNetHack list, and a monster's own `spells`. */
  listSlots: 100,
  /** Ways that such lists vary by id: the odds go through each. */
  listArrangements: 20_000,
  /** Ids before such lists repeat, for the same reason. */
  listPeriod: 5_000_000,
} as const;

/** Refuses an amount past its limit. `what` names it in the plural: "actors". */
export function checkLimit(amount: number, limit: number, what: string, path = ''): void {
  if (amount <= limit) return;
  const message = `too many ${what}: ${withCommas(amount)}, and the limit is ${withCommas(limit)}`;
  throw new Refusal('over-limit', message, path);
}

/** Refuses more sampling than the limit. */
export function checkWork(work: number, path = 'trials'): void {
  checkLimit(Math.round(work), LIMITS.work, 'trials times turns times actors', path);
}

/** The rest of a message that begins with what is too large: "is over the limit of 1,000 entries". */
export const overLimit = (limit: number, unit: string): string =>
  `is over the limit of ${withCommas(limit)} ${unit}`;

export const TOO_MUCH_TEXT = overLimit(LIMITS.textLength / 2 ** 20, 'MB');

export function checkTextLength(length: number, what: string, path = ''): void {
  if (length > LIMITS.textLength) throw new Refusal('over-limit', `${what} ${TOO_MUCH_TEXT}`, path);
}
