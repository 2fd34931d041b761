import type { Attribute } from '../../../../base/hero.ts';
import { half, isMonster, lowerAttribute } from '../../../hack/index.ts';
import { type Creature, type Element, type Fight, has, IMMUNITY, PARTIAL } from '../creatures.ts';

export function resistanceTo(creature: Creature, harm: Element): 'whole' | 'partial' | undefined {
  return has(creature, IMMUNITY[harm]) ? 'whole' : has(creature, PARTIAL[harm]) ? 'partial' : undefined;
}

/** Whether the creature is immune; if so, it is seen to be. */
export function isImmune(fight: Fight, creature: Creature, harm: Element): boolean {
  if (resistanceTo(creature, harm) !== 'whole') return false;
  fight.emit?.({ type: 'unharmed', actor: creature, what: harm, why: IMMUNITY[harm] });
  return true;
}

/** What the hero's resistance leaves of some damage. */
export function afterResistance(fight: Fight, harm: Element, damage: number): number {
  if (isImmune(fight, fight.hero, harm)) return 0;
  return resistanceTo(fight.hero, harm) ? half(damage) : damage;
}

/** Of a dose's draws, this many weaken. The rest wound. */
const WEAKENING = 6;

/** No dose is deadly at once. One from a missile's tip is `slight`. Follows poisoned in mon.c. */
export function poison(
  fight: Fight,
  victim: Creature,
  attribute: Attribute,
  draws: number,
  slight = false,
): void {
  const { dice } = fight;
  if (isImmune(fight, victim, 'poison')) return;
  const resists = resistanceTo(victim, 'poison') !== undefined;
  if (!isMonster(victim)) fight.countAffliction('poisoned');
  fight.emit?.({ type: 'afflicted', actor: victim, condition: 'poisoned' });
  if (!dice.chance(WEAKENING, resists ? 3 * draws : draws)) {
    const damage = slight ? dice.roll(1, 6) : dice.between(6, 15);
    fight.hurt(victim, resists ? half(damage) : damage, 'poison');
    return;
  }
  const rolled = slight ? 1 : dice.between(3, 5);
  const loss = resists ? Math.ceil(rolled / 3) : rolled;
  if (!isMonster(victim)) lowerAttribute(fight, attribute, loss);
  else {
    victim.maxHp = Math.max(1, victim.maxHp - loss);
    victim.hp = Math.min(victim.hp, victim.maxHp);
  }
}

/** Free action saves two times in three, and blue dragon armour always. Follows resists_slow in mondata.c. */
export function slow(fight: Fight, turns: number): void {
  const { hero, dice } = fight;
  if (has(hero, 'free action') && dice.chance(2, 3)) return;
  if (hero.gear.worn.some(({ armor }) => armor.name.startsWith('blue dragon scale'))) return;
  fight.addTimer(hero, 'slowed', turns);
  fight.countAffliction('slowed');
}
