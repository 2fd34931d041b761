import * as v from 'valibot';
import { heroSchema } from '../../core/hero-schema.ts';
import { LIMITS } from '../../core/limits.ts';
import { find } from '../../core/names.ts';
import type { Notes } from '../../core/notes.ts';
import { needed, Refusal } from '../../core/refusal.ts';
import { fields, listOf, longText, mustBe, name, whole } from '../../core/schema.ts';
import { raceNamed } from '../../games/tome/races.ts';
import type { Blow, Race, TomeRuleset } from '../../games/tome/types.ts';

/** The keys of every question about races. `races` is the text of an `r_info.txt`. */
export const RACE_FIELDS = { races: v.optional(longText), hero: v.optional(heroSchema) };

export const targetSchema = v.optional(fields({ ac: v.optional(whole(-1_000, 1_000)) }));

const DICE = /^\s*(\d{1,3})\s*d\s*(\d{1,3})\s*$/i;
const badDice = mustBe('dice like 3d8, with each number at most 255');

const diceSchema = v.pipe(
  v.string(badDice),
  v.check(
    (text) =>
      DICE.exec(text)
        ?.slice(1)
        .every((number) => Number(number) <= 255) === true,
    badDice,
  ),
  v.transform((text) => {
    const [, count, sides] = DICE.exec(text) ?? [];
    return { count: Number(count), sides: Number(sides) };
  }),
);

/** A race by `name` or `index`, or a made-up one. Each question reads the rest that it needs. */
export const monsterSchema = fields({
  name: v.optional(name),
  index: v.optional(whole(0, 65_535)),
  level: v.optional(whole(0, LIMITS.monsterLevel)),
  hp: v.optional(whole(1, LIMITS.diceTimesSides)),
  blows: v.optional(listOf(fields({ method: name, effect: name, dice: v.optional(diceSchema, '0d0') }), 4)),
  spells: v.optional(listOf(name)),
  flags: v.optional(listOf(name)),
});

export type MonsterQuery = v.InferOutput<typeof monsterSchema>;

interface WithRaces {
  readonly base: TomeRuleset;
  readonly text: string;
  readonly rules: TomeRuleset;
  readonly warnings: readonly string[];
}

/** A sweep or a page asks again and again with one file. */
let lastRead: WithRaces | undefined;

/** The ruleset with a race file's monsters in place of its own, if there is one. */
export async function withRaces(
  base: TomeRuleset,
  text: string | undefined,
  notes: Notes,
): Promise<TomeRuleset> {
  if (text === undefined) return base;
  const { readRaceFile } = await import('../../readers/race-file.ts');
  if (lastRead?.text !== text || lastRead.base !== base) {
    const { races, warnings } = readRaceFile(text);
    lastRead = { base, text, warnings, rules: { ...base, tables: { ...base.tables, monsters: races } } };
  }
  notes.assume(`the races are the file's, under the rules of ${base.id}`);
  for (const warning of lastRead.warnings) notes.leaveOut(warning);
  return lastRead.rules;
}

export function namesRace(monster: MonsterQuery): boolean {
  return monster.name !== undefined || monster.index !== undefined;
}

export function raceOf(rules: TomeRuleset, monster: MonsterQuery, notes: Notes): Race {
  const madeUp = (['blows', 'spells', 'flags'] as const).find((key) => monster[key]);
  if (madeUp && namesRace(monster)) {
    throw new Refusal(
      'impossible',
      `a race has its own ${madeUp}: give either the race or monster.${madeUp}`,
      `monster.${madeUp}`,
    );
  }
  if (monster.index !== undefined) {
    const race = raceNamed(rules, monster.index, 'monster.index');
    if (monster.name === undefined || raceNamed(rules, monster.name, 'monster.name').name === race.name)
      return race;
    throw new Refusal('impossible', 'monster.name and monster.index mean different races', 'monster.name');
  }
  const race = raceNamed(rules, needed(monster.name, 'monster.name'), 'monster.name');
  const namesakes = rules.tables.monsters.filter((other) => other.name === race.name).length;
  if (namesakes > 1) notes.assume(`of the ${namesakes} races with this name, index ${race.index} is meant`);
  return race;
}

export function blowsOf({ id, tables }: TomeRuleset, monster: MonsterQuery): Blow[] {
  if (!monster.blows)
    throw new Refusal('missing', 'monster needs a name, an index, or a level and blows', 'monster');
  return monster.blows.map(({ method, effect, dice }, at) => ({
    method: find(tables.blowMethods, method, {
      kind: 'blow method',
      path: `monster.blows[${at}].method`,
      rules: id,
    }).name,
    effect: find(tables.blowEffects, effect, {
      kind: 'blow effect',
      path: `monster.blows[${at}].effect`,
      rules: id,
    }).name,
    dice,
  }));
}

/** Enough of a race to name and draw it. */
export type RaceLabel = Pick<Race, 'index' | 'name' | 'symbol' | 'color' | 'level'>;

export function labelOf({ index, name, symbol, color, level }: Race): RaceLabel {
  return { index, name, symbol, color, level };
}

/** A blow as answers give it, and queries take it. */
export interface BlowLabel {
  readonly method: string;
  readonly effect: string;
  readonly dice: string;
}

export function blowLabel({ method, effect, dice }: Blow): BlowLabel {
  return { method, effect, dice: `${dice.count}d${dice.sides}` };
}
