import * as v from 'valibot';
import { argument, checkDice, having } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import { find } from '../../../base/names.ts';
import { fields, name, whole, yesOrNo } from '../../../base/schema.ts';
import type { Dice } from '../../../chance/index.ts';
import { blowsMade } from '../blows.ts';
import { impactOf } from '../elements.ts';
import { type LandedBlow, meleeRound } from '../melee.ts';
import { isProjection } from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { sideEffects } from '../side-effects.ts';
import type { Blow, Impact } from '../tables.ts';
import { heroFrom, raceFrom, type WhichRace } from './creatures.ts';

/** A monster's blow that has landed on the hero. */
export interface Hit extends LandedBlow {
  /** Such as `paralyzed` or `str drained`. A size is in turns or points, or else 1. */
  readonly effects: readonly { readonly name: string; readonly size: number }[];
}

/** So much of an element, on its way to a monster. */
export interface Dose {
  readonly element: string;
  /** At the centre of a ball, and before resistances. */
  readonly amount: number;
  /** From that centre; 0 unless given. */
  readonly distance?: number;
}

const DOSE = having({
  element: name,
  amount: whole(0, LIMITS.diceTimesSides),
  distance: v.optional(whole(0, 1_000)),
});

/** Each blow that a monster, or a `rebelling` symbiote, makes at the hero in one round: null for a miss. */
export function monsterRound(
  dice: Dice,
  ruleset: TomeRuleset,
  hero: Hero,
  race: WhichRace,
  options: { readonly rebelling?: boolean } = {},
): (Hit | null)[] {
  checkDice(dice);
  const [victim, record] = [heroFrom(ruleset, hero), raceFrom(ruleset, race)];
  const attacker = {
    level: record.level,
    ...argument('options', fields({ rebelling: v.optional(yesOrNo) }), options),
  };
  const blows = blowsMade(record);
  return meleeRound(dice, ruleset, blows, attacker, victim).map((landed, at) => {
    if (!landed) return null;
    const contact = { blow: blows[at] as Blow, attacker, hero: victim, damage: (): number => landed.damage };
    const effects = sideEffects(dice, ruleset, contact).map(({ effect, size }) => ({
      name: effect.name,
      size,
    }));
    return { ...landed, effects };
  });
}

function elementsOf({ tables }: TomeRuleset): string[] {
  const ofBlows = tables.blowEffects.flatMap(({ symbioteElement, bodyElement }) =>
    [symbioteElement ?? [], bodyElement ?? []].flat(),
  );
  return [...new Set([...tables.powers.filter(isProjection).map(({ element }) => element), ...ofBlows])];
}

/** What a dose from the hero does to a monster, after fall-off and resistances. */
export function strike(dice: Dice, ruleset: TomeRuleset, hero: Hero, dose: Dose, target: WhichRace): Impact {
  checkDice(dice);
  const [{ level: heroLevel }, race] = [heroFrom(ruleset, hero), raceFrom(ruleset, target)];
  const given = argument('dose', DOSE, dose);
  const element = find(elementsOf(ruleset), given.element, { kind: 'element', path: 'dose.element' });
  return impactOf(dice, { ...given, element, race, level: race.level, heroLevel });
}
