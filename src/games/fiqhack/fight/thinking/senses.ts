import type { Dice } from '../../../../chance/index.ts';
import type { Property } from '../../../hack/index.ts';
import { canSee, hasFlag, isBlind, isMonster, isWizardOfYendor } from '../../../hack/index.ts';
import {
  type Creature,
  type Element,
  type Fight,
  has,
  IMMUNITY,
  isGifted,
  type Monster,
  PARTIAL,
  suffers,
} from '../creatures.ts';
import { areAtOdds } from '../turn/grudges.ts';

/** Follows mm_aggression in mon.c, without conflict or a master's foes. */
export function areFoes(one: Creature, other: Creature): boolean {
  if (one.side !== other.side && one.side !== 'peaceful' && other.side !== 'peaceful') return true;
  return isMonster(one) && isMonster(other) && areAtOdds(one, other);
}

export function areAllies(one: Creature, other: Creature): boolean {
  return (one.side === 'hostile') === (other.side === 'hostile');
}

/** Only the engulfer has a line to a hero who is swallowed. Follows clear_path in vision.c. */
export function hasLineTo(fight: Fight, monster: Monster, other: Creature): boolean {
  const { hero, board } = fight;
  if (other === hero && hero.gulpsLeft !== undefined) return hero.heldBy === monster.id;
  return board.hasLine(monster, other);
}

/** Whether a monster knows where a creature is, be it itself. Follows msensem in prop.c. */
export function senses(fight: Fight, monster: Monster, other: Creature): boolean {
  const sees = canSee(monster, other) || (!isBlind(monster) && isGifted(monster, 'see invisible'));
  if ((sees && hasLineTo(fight, monster, other)) || suffers(monster, 'detecting')) return true;
  if (!monster.properties.has('telepathy') || hasFlag(other.species, 'mindless')) return false;
  return isBlind(monster) || other.properties.has('telepathy');
}

/** Whether a caster sees, at this look, something that is so of a creature. Follows prop_wary in prop.c. */
export function spots(dice: Dice, caster: Monster, target: Creature): boolean {
  return (
    areAllies(caster, target) ||
    caster.side === 'hero' ||
    isWizardOfYendor(caster.species) ||
    dice.chance(3, 4)
  );
}

/** Whether it sees that a creature has a property. What comes with a species, role or level is plain to all. */
export function notices(dice: Dice, caster: Monster, target: Creature, property: Property): boolean {
  if (isGifted(target, property)) return true;
  if (!target.properties.has(property)) return false;
  return target.species.properties.includes(property) || spots(dice, caster, target);
}

/** A caster that is not itself immune overlooks a resistance half the time, even its own. */
export function noticesResistance(dice: Dice, caster: Monster, target: Creature, element: Element): boolean {
  const whole = IMMUNITY[element];
  const partial = PARTIAL[element];
  const isWhole = has(target, whole);
  if (!isWhole && !has(target, partial)) return false;
  if (!has(caster, whole) && dice.chance(1, 2)) return false;
  return isGifted(target, partial) || notices(dice, caster, target, isWhole ? whole : partial);
}
