import { turnsLeft } from '../../../../core/actor.ts';
import { type Creature, prolong } from '../creatures.ts';

// Follows cast_protection in spell.c. The points are kept as a timer, ten turns to each.

const TURNS_A_POINT = 10;

/** The points that a cast adds for a caster who holds so many. */
export function wardGain({ level, ac, ward }: Creature, held: number = ward): number {
  const binaryDigits = 32 - Math.clz32(Math.max(level, 1));
  return binaryDigits - Math.trunc(held / (4 - Math.min(3, Math.trunc((10 - (ac + ward)) / 10))));
}

/** False if the caster already holds all that the spell can give. */
export function strengthenWard(caster: Creature): boolean {
  const gain = wardGain(caster);
  if (gain <= 0) return false;
  prolong(caster, 'protected', TURNS_A_POINT * (caster.ward + gain) - turnsLeft(caster, 'protected'));
  settleWard(caster);
  return true;
}

/** Brings armour class into step with the timer. */
export function settleWard(creature: Creature): void {
  const ward = Math.ceil(turnsLeft(creature, 'protected') / TURNS_A_POINT);
  creature.ac += creature.ward - ward;
  creature.ward = ward;
}
