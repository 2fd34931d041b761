import { ATTRIBUTES } from '../../../base/hero.ts';
import type { Fight, HeroCreature } from '../creature.ts';
import { lessened, raceOf } from '../creature.ts';
import { afflict, guarded, lowerAttribute } from '../effects/afflictions.ts';
import type { Affliction } from '../effects/target.ts';
import { returnToOwnForm } from '../forms/hero-form.ts';
import type { Property } from '../property.ts';
import { kindOf } from '../species.ts';
import { POTIONS } from './potions.ts';
import { blessingSign, type Use, type Uses } from './using.ts';
import { acidDamage } from './vapours.ts';

// The potions that only the hero drinks. Follows peffects in potion.c.

/** It lasts from `least` turns, which a blessing lowers and a curse raises by `swing`. */
function afflicting(
  affliction: Affliction,
  [least, swing, spread]: readonly [number, number, number],
  ...defences: Property[]
): Use {
  return (fight, hero, potion) => {
    if (defences.some((defence) => guarded(fight, hero, defence, 'potion'))) return;
    afflict(fight, hero, affliction, least - swing * blessingSign(potion) + fight.dice.below(spread));
  };
}

function burn(fight: Fight, damage: number, cause: string): void {
  fight.hurt(fight.hero, lessened(fight.hero, 'half physical damage', damage), cause);
}

const acid: Use = (fight, hero, potion) => {
  if (!guarded(fight, hero, 'acid resistance', 'acid'))
    burn(fight, acidDamage(fight, potion), 'potion of acid');
  fight.setTimer(hero, 'stoning', 0);
};

const NEVER_CHAOTIC = [
  'archeologist',
  'caveman',
  'healer',
  'knight',
  'samurai',
  'tourist',
  'valkyrie',
  'dwarf',
  'gnome',
];

function mayBeChaotic(hero: HeroCreature): boolean {
  return !NEVER_CHAOTIC.includes(kindOf(hero.role)) && !NEVER_CHAOTIC.includes(raceOf(hero));
}

const holyWater: Use = (fight) => {
  const { hero, dice } = fight;
  if (hero.form && hero.form.species === hero.wereForm) returnToOwnForm(fight);
  hero.wereForm = undefined;
  if (mayBeChaotic(hero)) {
    fight.notModelled("the hero's alignment: holy water burns, as it does the chaotic");
    burn(fight, dice.roll(2, 6), 'potion of holy water');
  } else fight.setTimer(hero, 'sick', 0);
};

const sickness: Use = (fight, _drinker, { blessing }) => {
  const { hero, dice } = fight;
  const cause = 'potion of sickness';
  fight.setTimer(hero, 'hallucinating', 0);
  if (kindOf(hero.role) === 'healer') return;
  if (blessing === 'blessed') return fight.hurt(hero, 1, cause);
  const resists = hero.properties.has('poison resistance');
  lowerAttribute(fight, dice.pick(ATTRIBUTES), resists ? 1 : dice.between(3, 6));
  fight.hurt(hero, resists ? dice.roll(1, 2) : dice.roll(1, 10) + (blessing === 'cursed' ? 5 : 0), cause);
};

function changeEnergy(fight: Fight, toMaximum: number, toPresent: number): void {
  const { hero } = fight;
  const before = hero.energy;
  hero.maxEnergy = Math.max(0, hero.maxEnergy + toMaximum);
  hero.energy = Math.max(0, Math.min(hero.maxEnergy, before + toPresent));
  fight.emit?.({ type: 'changed', actor: hero, what: 'energy', by: hero.energy - before });
}

const gainEnergy: Use = (fight, _drinker, potion) => {
  const sign = blessingSign(potion);
  const gain = (sign < 0 ? -1 : 1) * fight.dice.roll(2 + sign, 6);
  changeEnergy(fight, gain, 3 * gain);
};

export const HERO_POTIONS: Uses = {
  ...POTIONS,
  acid,
  sickness,
  'holy water': holyWater,
  'gain energy': gainEnergy,
  paralysis: afflicting('paralyzed', [25, 12, 10], 'free action'),
  sleep: afflicting('asleep', [25, 12, 10], 'sleep resistance', 'free action'),
  confusion: afflicting('confused', [16, 8, 7]),
  blindness: afflicting('blinded', [250, 125, 200]),
  hallucination: afflicting('hallucinating', [600, 300, 200], 'hallucination resistance'),
};

/** Gain energy was far weaker in 3.4. */
export const POTIONS_OF_VARIANTS: Uses = {
  ...HERO_POTIONS,
  'gain energy'(fight, _drinker, potion) {
    const sign = blessingSign(potion);
    const gain = (sign < 0 ? -1 : 1) * (fight.dice.between(2, 6) + (sign > 0 ? 5 : 0));
    changeEnergy(fight, gain, gain);
  },
};
