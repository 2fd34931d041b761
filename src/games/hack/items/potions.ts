import type { AnyCreature, Fight } from '../creature.ts';
import { isMonster } from '../creature.ts';
import { aggravate } from '../effects/afflictions.ts';
import { gainLevel, hasten, raiseMaxHp } from '../effects/boons.ts';
import { kindOf } from '../species.ts';
import type { Item } from './item.ts';
import { altered } from './item.ts';
import type { Use, Uses } from './using.ts';
import { blessingSign, consume } from './using.ts';
import { polymorphSelf } from './wands.ts';

// A potion that is drunk. Follows peffects and healup in potion.c, and use_defensive and use_misc in muse.c.

const FULL_DOSE = 400;

/** For each strength of healing: its dice, and what it can add to the maximum when cursed, uncursed and blessed. */
const HEALING = [
  { sides: 4, toHero: [0, 1, 1], toMonster: [1, 1, 1] },
  { sides: 8, toHero: [0, 2, 5], toMonster: [2, 2, 5] },
  { sides: 0, toHero: [0, 4, 8], toMonster: [4, 4, 8] },
] as const;

function healing(strength: 0 | 1 | 2): Use {
  const { sides, toHero, toMonster } = HEALING[strength];
  return (fight, drinker, potion) => {
    const { dice, rules } = fight;
    const sign = blessingSign(potion);
    const full = isMonster(drinker) ? Infinity : FULL_DOSE;
    const dose = sides > 0 ? rules.items.healingDose(dice, drinker, sides, potion) : full;
    const excess = drinker.hp + dose - drinker.maxHp;
    const most = (isMonster(drinker) ? toMonster : toHero)[sign + 1] as number;
    if (excess > 0) raiseMaxHp(fight, drinker, rules.items.overhealing(drinker, excess, most, potion));
    fight.heal(drinker, excess > 0 ? drinker.maxHp : dose);
    const cure = (...conditions: string[]): void => {
      for (const condition of conditions) fight.setTimer(drinker, condition, 0);
    };
    if (strength > 0 || sign >= 0) cure('blinded', 'deaf');
    if (sign > 0 || (strength > 0 && sign === 0)) cure('sick', 'vomiting');
    if (strength > 0) cure('hallucinating');
  };
}

export const POTIONS: Uses = {
  healing: healing(0),
  'extra healing': healing(1),
  'full healing': healing(2),
  speed(fight, drinker, potion) {
    if (isMonster(drinker)) return hasten(fight, drinker);
    fight.addTimer(drinker, 'very fast', 100 + 60 * blessingSign(potion) + fight.dice.below(10));
    fight.rules.items.afterSpeedPotion(fight, drinker, potion);
  },
  invisibility(fight, drinker, potion) {
    fight.rules.items.turnInvisible(fight, drinker, potion);
    if (potion.blessing === 'cursed' && !isMonster(drinker)) aggravate(fight);
  },
  'gain level'(fight, drinker, { blessing }) {
    if (blessing !== 'cursed') gainLevel(fight, drinker);
    else if (fight.hero.depth > 1) fight.remove(drinker, 'through the ceiling');
  },
  polymorph: polymorphSelf,
};

/** Sickness is Pestilence's full healing. */
const FOR_PESTILENCE: Uses = {
  ...POTIONS,
  sickness: (fight, drinker, potion) => healing(2)(fight, drinker, altered(potion, { blessing: 'uncursed' })),
};

export function thrivesOnSickness(creature: AnyCreature): boolean {
  return isMonster(creature) && kindOf(creature.species) === 'Pestilence';
}

/** The hero or a monster drinks one of a stack. False if there is no rule for drinking it. */
export function quaff(fight: Fight, drinker: AnyCreature, potion: Item): boolean {
  return consume(fight, drinker, potion, 'quaff', thrivesOnSickness(drinker) ? FOR_PESTILENCE : POTIONS);
}
