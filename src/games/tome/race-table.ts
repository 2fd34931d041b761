import data from './data/monsters.json';
import type { Blow, BodyParts, Race } from './tables.ts';

/** A place in the table's list of `words`, `blows` or `bodies`. Races share most of those, so this loads faster. */
type Place = number;

/** A row's own place is the race's index. */
type Row = readonly [
  name: string,
  symbol: string,
  color: Place,
  level: number,
  rarity: number,
  exp: number,
  speed: number,
  hitDice: number,
  hitSides: number,
  ac: number,
  body: Place,
  spellPercent: number,
  blows: readonly Place[],
  spells: readonly Place[],
  flags: readonly Place[],
  notices: number,
];

interface Stored {
  readonly words: readonly string[];
  readonly blows: readonly (readonly [method: string, effect: string, count: number, sides: number])[];
  readonly bodies: readonly (readonly [
    weapon: number,
    torso: number,
    arms: number,
    fingers: number,
    head: number,
    legs: number,
  ])[];
  readonly races: readonly Row[];
}

// Rows are read by place: destructuring would run an iterator for each, before the compiler has warmed up.
export function storedRaces(): Race[] {
  const stored = data as Stored;
  const blows = stored.blows.map(
    (row): Blow => ({ method: row[0], effect: row[1], dice: { count: row[2], sides: row[3] } }),
  );
  const bodies = stored.bodies.map(
    ([weapon, torso, arms, fingers, head, legs]): BodyParts => ({ weapon, torso, arms, fingers, head, legs }),
  );
  const wordAt = (place: Place): string => stored.words[place] as string;
  const blowAt = (place: Place): Blow => blows[place] as Blow;
  return stored.races.map((row, index) => ({
    index,
    name: row[0],
    symbol: row[1],
    color: wordAt(row[2]),
    level: row[3],
    rarity: row[4],
    exp: row[5],
    speed: row[6],
    hitDice: { count: row[7], sides: row[8] },
    ac: row[9],
    bodyParts: bodies[row[10]] as BodyParts,
    spellPercent: row[11],
    blows: row[12].map(blowAt),
    spells: row[13].map(wordAt),
    flags: row[14].map(wordAt),
    notices: row[15],
  }));
}
