import type { Dice } from '../../../../chance/index.ts';
import type { Property } from '../../../hack/index.ts';
import {
  hasFlag,
  type Invented,
  isBlind,
  isInvisible,
  isMonster,
  isStoppedBy,
  kindOf,
  wornWith,
} from '../../../hack/index.ts';
import { type Creature, canBeHasted, type Element, type Monster, suffers } from '../creatures.ts';
import { stake, type Worth } from './aiming.ts';
import { areAllies, notices, noticesResistance, spots } from './senses.ts';

// What a monster believes that each spell or item would do. Follows obj_affects in prop.c, and mon_choose_dirtarget in muse.c.

export const harmful: Worth = (_dice, caster, target) => stake(caster, target, false);

export function unless(property: Property): Worth {
  return (dice, caster, target) =>
    notices(dice, caster, target, property) ? 0 : stake(caster, target, false);
}

export function unlessResisted(element: Element): Worth {
  return (dice, caster, target) =>
    noticesResistance(dice, caster, target, element) ? 0 : stake(caster, target, false);
}

/** A pack's own spell or item is worth nothing against one whom it notices to be proof against all of it. */
export function invented(record: Invented): Worth {
  return (dice, caster, target) =>
    isStoppedBy(record, (property) => notices(dice, caster, target, property))
      ? 0
      : stake(caster, target, false);
}

export const forceBolt: Worth = unless('magic resistance');

export const magicMissile: Worth = (dice, caster, target) => {
  const { attack } = caster.skills;
  return (attack === 'skilled' || attack === 'expert' ? harmful : forceBolt)(dice, caster, target);
};

/** A pet takes ten times the care with it. */
export const fingerOfDeath: Worth = (dice, caster, target) => {
  const { species } = target;
  if (hasFlag(species, 'undead') || hasFlag(species, 'demon')) return 0;
  const worth = forceBolt(dice, caster, target);
  if (worth !== 0 && kindOf(species) === 'Death') return -10;
  const isFellowPet =
    caster.side === 'hero' && isMonster(target) && target !== caster && areAllies(caster, target);
  return isFellowPet ? 10 * worth : worth;
};

/** An expert's wand drains a level from whoever it cannot kill. */
export const deathOrDrain: Worth = (dice, caster, target) =>
  fingerOfDeath(dice, caster, target) || unless('drain resistance')(dice, caster, target);

export function unlessSuffering(condition: string): Worth {
  return (dice, caster, target) =>
    suffers(target, condition) && spots(dice, caster, target) ? 0 : stake(caster, target, false);
}

export const slowMonster: Worth = unlessSuffering('slowed');

/** QUIRK: it thinks of sleep resistance only once it has noticed free action, which does not help. */
export function sleepingPotion(ofSleep: Worth): Worth {
  return (dice, caster, target) =>
    (notices(dice, caster, target, 'free action') ? ofSleep : harmful)(dice, caster, target);
}

/** A wand that `reveals` the invisible harms them. One at peace hides nobody from a hero who could not see them. */
export function makeInvisible(reveals: boolean, heroSeesInvisible: boolean): Worth {
  return (_dice, caster, target) => {
    const isHidden = isInvisible(target);
    if ((isHidden && !reveals) || wornWith(target.gear, 'blocks invisibility')) return 0;
    if (caster.side === 'hostile') return stake(caster, target, !isHidden);
    if (!heroSeesInvisible) return isHidden ? 30 : 0;
    return stake(caster, target, !isHidden && isMonster(target));
  };
}

export const cancellation: Worth = (dice, caster, target) =>
  target.cancelled && spots(dice, caster, target) ? 0 : stake(caster, target, false);

export const turnUndead: Worth = (_dice, caster, target) =>
  hasFlag(target.species, 'undead') ? stake(caster, target, false) : 0;

export const speedMonster: Worth = (_dice, caster, target) =>
  canBeHasted(target) ? stake(caster, target, true) : 0;

/** QUIRK: one that has no eyes is taken for blind, so its friends heal it again and again. */
function seemsBlind(dice: Dice, caster: Monster, target: Creature): boolean {
  return hasFlag(target.species, 'eyeless') || (isBlind(target) && spots(dice, caster, target));
}

/** It is doubled and halved at random, so that both healing spells get their turn. */
export const healing: Worth = (dice, caster, target) => {
  const needed = target.hp < target.maxHp || (target !== caster && seemsBlind(dice, caster, target));
  if (!needed) return 0;
  const worth = stake(caster, target, true) * (dice.chance(1, 2) ? 2 : 1);
  return dice.chance(1, 2) ? worth / 2 : worth;
};

export const stoneToFlesh: Worth = (dice, caster, target) => {
  if (kindOf(target.species) === 'stone golem') return 10 * stake(caster, target, false);
  return suffers(target, 'stoning') && spots(dice, caster, target) ? 10 * stake(caster, target, true) : 0;
};

/** It counts as a help to any creature below this level, so a lich that can may polymorph itself. */
export function polymorph(tooGood: number): Worth {
  return (dice, caster, target) => {
    if (notices(dice, caster, target, 'unchanging') || notices(dice, caster, target, 'magic resistance'))
      return 0;
    const helps = isMonster(target)
      ? !hasFlag(target.species, 'nasty') && target.species.level < tooGood
      : caster.side === 'hostile' && target.level < tooGood;
    return stake(caster, target, helps);
  };
}
