import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { find } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { badField, needed, Refusal } from '../../base/refusal.ts';
import { fields, listOf, mustBe, name, whole, withinLimit } from '../../base/schema.ts';
import { raceNamed } from './races.ts';
import type { TomeRuleset } from './ruleset.ts';
import type { Blow, Race } from './tables.ts';

const DICE = /^\s*(\d+)\s*d\s*(\d+)\s*$/i;
const badDice = mustBe('dice like 3d8');

const diceSchema = v.pipe(
  v.string(badDice),
  v.regex(DICE, badDice),
  v.transform((text) => {
    const [, count, sides] = DICE.exec(text) ?? [];
    return { count: Number(count), sides: Number(sides) };
  }),
  withinLimit(({ count, sides }) => Math.max(count, sides), 255, 'dice or sides'),
);

/** A race by `name` or `index`. */
export const RACE_KEYS = { name: v.optional(name), index: v.optional(whole(0, LIMITS.raceIndex)) };

export const MONSTER_KEYS = {
  ...RACE_KEYS,
  level: v.optional(whole(0, LIMITS.monsterLevel)),
  hp: v.optional(whole(1, LIMITS.diceTimesSides)),
  /** Up to four, like `{"method": "claw", "effect": "poison", "dice": "1d2"}`. */
  blows: v.optional(listOf(fields({ method: name, effect: name, dice: v.optional(diceSchema, '0d0') }), 4)),
};

/** A race, or a made-up one. Each question reads what it needs. */
export const monsterSchema = fields({
  ...MONSTER_KEYS,
  spells: v.optional(listOf(name)),
  flags: v.optional(listOf(name)),
});

export type MonsterQuery = v.InferOutput<typeof monsterSchema>;

export function namesRace(monster: MonsterQuery): boolean {
  return monster.name !== undefined || monster.index !== undefined;
}

export function raceOf(rules: TomeRuleset, monster: MonsterQuery, notes: Notes, path = 'monster'): Race {
  const madeUp = (['blows', 'spells', 'flags'] as const).find((key) => monster[key]);
  if (madeUp && namesRace(monster)) {
    throw new Refusal(
      'impossible',
      `a race has its own ${madeUp}: give either the race or ${path}.${madeUp}`,
      `${path}.${madeUp}`,
    );
  }
  if (monster.index !== undefined) {
    const race = raceNamed(rules, monster.index, `${path}.index`);
    if (monster.name === undefined || raceNamed(rules, monster.name, `${path}.name`).name === race.name)
      return race;
    throw badField('impossible', `${path}.name`, `and ${path}.index mean different races`);
  }
  const race = raceNamed(rules, needed(monster.name, `${path}.name`), `${path}.name`);
  const namesakes = rules.tables.monsters.filter((other) => other.name === race.name).length;
  if (namesakes > 1) notes.assume(`of the ${namesakes} races with this name, index ${race.index} is meant`);
  return race;
}

export function blowsOf({ id, tables }: TomeRuleset, monster: MonsterQuery, path = 'monster'): Blow[] {
  if (!monster.blows) throw badField('missing', path, 'needs a name, an index, or a level and blows');
  return monster.blows.map(({ method, effect, dice }, at) => ({
    method: find(tables.blowMethods, method, {
      kind: 'blow method',
      path: `${path}.blows[${at}].method`,
      rules: id,
    }).name,
    effect: find(tables.blowEffects, effect, {
      kind: 'blow effect',
      path: `${path}.blows[${at}].effect`,
      rules: id,
    }).name,
    dice,
  }));
}
