import { distance } from '../../../engine/geometry.ts';
import type { AnyCreature, Fight, Monster } from '../creature.ts';
import { hasFlag, isMonster } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import { wornOn } from '../items/gear.ts';
import type { Item } from '../items/item.ts';
import { weaponDamage, weaponToHit } from '../melee/weapons.ts';
import { hitsBystander } from './flight.ts';

// What a monster's missile does to whoever it meets. Follows m_throw, thitu and ohitmon in mthrowu.c.

const AIM = 8;

/** A monster's level counts for nothing, and all of a negative armour class counts. */
function hitsHero({ hero, dice }: Fight, aim: number): boolean {
  return dice.chance(hero.ac + aim - 1, 20);
}

function aimFrom({ hero }: Fight, monster: Monster): number {
  return AIM + Math.max(-4, 3 - distance(monster, hero));
}

export function told(fight: Fight, actor: AnyCreature, what: string, hit: boolean): boolean {
  fight.emit?.(
    hit ? { type: 'struck', actor, item: what } : { type: 'unharmed', actor, what, why: 'missed' },
  );
  return hit;
}

/** A cream pie, or blinding venom. True if it hit. */
export function splatter(fight: Fight, victim: AnyCreature, name: string): boolean {
  const { dice } = fight;
  if (!told(fight, victim, name, isMonster(victim) ? hitsBystander(fight, victim) : hitsHero(fight, AIM)))
    return false;
  if (!isMonster(victim)) {
    if (!wornOn(victim.gear, 'eyes')) afflict(fight, victim, 'blinded', dice.roll(1, 25));
  } else if (!hasFlag(victim.species, 'eyeless')) afflict(fight, victim, 'blinded', 20 + dice.roll(1, 25));
  return true;
}

/** True if it hit. */
export function burnWithVenom(
  fight: Fight,
  spitter: Monster,
  victim: AnyCreature,
  name: string,
  { dice, sides } = { dice: 2, sides: 6 },
): boolean {
  const hit = isMonster(victim) ? hitsBystander(fight, victim) : hitsHero(fight, aimFrom(fight, spitter));
  if (told(fight, victim, name, hit) && !guarded(fight, victim, 'acid resistance', 'venom'))
    fight.hurt(victim, fight.dice.roll(dice, sides), name, spitter);
  return hit;
}

export function nameOf({ artifact, type, name }: Item): string {
  return artifact?.name ?? type?.name ?? name;
}

/** A missile, or a polearm's thrust. Armour class does not lessen its damage. True if it hit. */
export function strikeHero(fight: Fight, monster: Monster, item: Item): boolean {
  const { hero, rules } = fight;
  const bonus = rules.arms.archery(monster, item);
  const aim = aimFrom(fight, monster) + (item.enchantment ?? 0) + bonus.toHit;
  const hit = told(fight, hero, nameOf(item), hitsHero(fight, aim));
  if (hit) {
    const rolled = Math.max(1, weaponDamage(fight.dice, item, hero) + bonus.damage);
    const damage = rules.armor?.soften(fight, rolled) ?? rolled;
    fight.hurt(hero, rules.arms.softenMissile(hero, damage), nameOf(item), monster);
  }
  if (!hero.gone) rules.arms.afterMissile(fight, monster, item, hit);
  return hit;
}

/** True if it hit. */
export function strikeBystander(fight: Fight, monster: Monster, bystander: Monster, item: Item): boolean {
  const { dice } = fight;
  const name = nameOf(item);
  const bonus = name === 'boulder' ? 6 : weaponToHit(item, bystander);
  if (!told(fight, bystander, name, hitsBystander(fight, bystander, bonus))) return false;
  fight.hurt(
    bystander,
    withPoison(fight, bystander, item, weaponDamage(dice, item, bystander), 30),
    name,
    monster,
  );
  return true;
}

/** A missile's damage to a monster, with what its poison adds. */
export function withPoison(
  fight: Fight,
  victim: Monster,
  item: Item,
  damage: number,
  deadlyOneIn: number,
): number {
  if (!item.poisoned || guarded(fight, victim, 'poison resistance', 'poison')) return damage;
  return fight.dice.chance(1, deadlyOneIn) ? victim.hp : damage + fight.dice.roll(1, 6);
}
