import { distance } from '../../../engine/geometry.ts';
import { type Fight, helplessFor, isConfused, type Monster } from '../creature.ts';
import { guarded } from '../effects/afflictions.ts';
import { isElement, RESISTANCE } from '../items/item-harm.ts';
import { wieldForMelee } from '../minds/wielding.ts';
import type { Attack } from '../species.ts';
import { isContact } from '../species.ts';
import type { Swing } from './landing.ts';
import { armedDamage } from './landing.ts';
import { artifactToHit, weaponToHit } from './weapons.ts';

/** One monster's blows at another beside it. True if any landed. Follows mattackm in mhitm.c. */
export function attackMonster(fight: Fight, monster: Monster, foe: Monster): boolean {
  const toHit = foe.ac + monster.level + (isConfused(foe) || helplessFor(foe) > 0 ? 4 : 0);
  let landedInARow = 0;
  let landed = false;
  for (const [index, attack] of monster.species.attacks.entries()) {
    if (foe.gone || monster.gone || !fight.setting.melee) break;
    if (!isContact(attack)) {
      if (attack.type !== 'cast') fight.notModelled("monsters' attacks on one another, other than blows");
      continue;
    }
    if (attack.type === 'weapon' && wieldForMelee(fight, monster)) break;
    const weapon = attack.type === 'weapon' ? monster.gear.wielded : undefined;
    const swing = weapon && { weapon, roll: fight.dice.roll(1, 20 + index) };
    const hit = swing
      ? toHit + weaponToHit(swing.weapon, foe) + artifactToHit(fight.dice, swing.weapon, foe) > swing.roll
      : attack.type === 'hug'
        ? landedInARow >= 2
        : fight.dice.chance(toHit - 1, 20 + index);
    landedInARow = hit ? landedInARow + 1 : 0;
    landed ||= hit;
    if (hit || attack.type !== 'hug')
      fight.emit?.({ type: 'attacked', actor: monster, target: foe, attack: attack.type, hit });
    if (hit) land(fight, monster, foe, attack, swing);
  }
  return landed;
}

function land(
  fight: Fight,
  monster: Monster,
  foe: Monster,
  { effect, dice, sides }: Attack,
  swing?: Swing,
): void {
  if (fight.rules.combat.harmlessToMonsters.includes(effect)) return;
  if (isElement(effect)) {
    if (monster.cancelled || guarded(fight, foe, RESISTANCE[effect], effect)) return;
  } else if (effect !== 'physical') fight.notModelled("the side effects of monsters' blows on one another");
  const own = fight.dice.roll(dice, sides);
  const damage = swing && effect === 'physical' ? armedDamage(fight, monster, foe, swing, own) : own;
  if (!foe.gone) fight.hurt(foe, damage, monster.name, monster);
}

/** A pet goes for the nearest foe, which mostly strikes back if it is hit (dogmove.c, dog_move). */
export function petAction(fight: Fight, pet: Monster): void {
  const foe = fight.nearestFoe(pet) as Monster | undefined;
  if (!foe) {
    if (distance(pet, fight.hero) > 2) fight.approach(pet, fight.hero);
  } else if (distance(pet, foe) > 1) fight.approach(pet, foe);
  else if (attackMonster(fight, pet, foe) && !foe.gone && helplessFor(foe) === 0 && fight.dice.chance(3, 4)) {
    attackMonster(fight, foe, pet);
  }
}
