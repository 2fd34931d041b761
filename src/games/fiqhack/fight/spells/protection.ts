import { turnsLeft } from '../../../../engine/actor.ts';
import { protectionGain } from '../../../hack/index.ts';
import { type Creature, type Fight, prolong } from '../creatures.ts';

// Follows cast_protection in spell.c. The points are kept as a timer, ten turns to each.

const TURNS_A_POINT = 10;

/** The points that a cast adds for a caster who holds so many. */
export function wardGain({ level, ac, ward }: Creature, held: number = ward): number {
  return protectionGain(level, ac + ward, held);
}

/** False if the caster already holds all that the spell can give. */
export function strengthenWard(fight: Fight, caster: Creature): boolean {
  const gain = wardGain(caster);
  if (gain <= 0) return false;
  prolong(caster, 'protected', TURNS_A_POINT * (caster.ward + gain) - turnsLeft(caster, 'protected'));
  settleWard(caster);
  fight.emit?.({ type: 'changed', actor: caster, what: 'armour class', by: -gain });
  return true;
}

/** Brings armour class into step with the timer. */
export function settleWard(creature: Creature): void {
  const ward = Math.ceil(turnsLeft(creature, 'protected') / TURNS_A_POINT);
  creature.ac += creature.ward - ward;
  creature.ward = ward;
}
