import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import type { Notes } from '../../base/notes.ts';
import { badField } from '../../base/refusal.ts';
import { fields, whole, yesOrNo } from '../../base/schema.ts';
import type { Caster, TomeRuleset } from '../../games/tome/internal.ts';
import {
  hitPointDice,
  noteUnknown,
  RACE_KEYS,
  raceOf,
  rangeOf,
  spellsOf,
} from '../../games/tome/internal.ts';
import { labelOf, type RaceLabel } from './inputs.ts';

const hitPoints = v.optional(whole(1, LIMITS.diceTimesSides));

const casterSchema = fields({
  ...RACE_KEYS,
  level: v.optional(whole(0, LIMITS.monsterLevel)),
  /** At present. By default the most that its dice give for a `max hp` race, and else their mean. */
  hp: v.optional(whole(0, LIMITS.diceTimesSides)),
  /** By default `hp`. */
  maxHp: hitPoints,
  afraid: v.optional(yesOrNo),
  /** The speed that it has gained on its race's. */
  haste: v.optional(whole(-100, 100)),
});

/** The keys that `pick` and `threat` share. */
export const CASTER_FIELDS = {
  /** A race by `name` (the first of namesakes) or `index`. */
  monster: casterSchema,
  /** Squares to the hero, over open floor in plain view; 1 by default. */
  distance: v.optional(whole(1, LIMITS.roomSide)),
};

export interface CasterLabel extends RaceLabel {
  readonly hp: number;
  readonly maxHp: number;
}

export function casterLabel({ race, level, hp, maxHp }: Caster): CasterLabel {
  return { ...labelOf(race), level, hp, maxHp };
}

export function casterOf(
  rules: TomeRuleset,
  given: v.InferOutput<typeof casterSchema>,
  notes: Notes,
): Caster {
  const race = raceOf(rules, given, notes);
  const { mean, max } = rangeOf(hitPointDice(race));
  const { level = race.level, haste = 0 } = given;
  const { hp = Math.min(Math.max(1, Math.floor(mean)), given.maxHp ?? Infinity), maxHp = Math.max(1, hp) } =
    given;
  if (hp > maxHp)
    throw badField('impossible', 'monster.hp', `is ${hp}, which is above its maxHp of ${maxHp}`);
  const breathes = spellsOf(rules, race).some(({ amount }) => amount?.hpDivisor);
  if (given.hp === undefined && breathes)
    notes.assume(
      `it has ${hp} hit points, which its breath goes by${hp < max ? `; one of its race may have ${max}` : ''}`,
    );
  if (level !== race.level) notes.leaveOut("the growth of a monster's hit points and speed with its level");
  noteUnknown(notes, rules, race);
  return { race, level, hp, maxHp, afraid: Number(given.afraid ?? false), speed: race.speed + haste };
}
