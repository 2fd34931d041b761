import { distance } from '../../../../core/geometry.ts';
import type { Attack } from '../../../../core/species.ts';
import { guarded } from '../afflictions.ts';
import { type Battle, helplessFor, isConfused, type Monster } from '../creatures.ts';
import { isElement, RESISTANCE } from '../gear/item-harm.ts';
import { isContact } from '../left-out.ts';

/** One monster's blows at another beside it. True if any landed. Follows mattackm in mhitm.c. */
function attackMonster(arena: Battle, monster: Monster, foe: Monster): boolean {
  const toHit = foe.ac + monster.level + (isConfused(foe) || helplessFor(foe) > 0 ? 4 : 0);
  let landedInARow = 0;
  let landed = false;
  for (const [index, attack] of monster.species.attacks.entries()) {
    if (foe.gone || monster.gone || !arena.setting.melee) break;
    if (!isContact(attack)) {
      if (attack.type !== 'cast') arena.notModelled("monsters' attacks on one another, other than blows");
      continue;
    }
    const hit = attack.type === 'hug' ? landedInARow >= 2 : arena.dice.chance(toHit - 1, 20 + index);
    landedInARow = hit ? landedInARow + 1 : 0;
    landed ||= hit;
    if (hit || attack.type !== 'hug')
      arena.emit?.({ type: 'attacked', actor: monster, target: foe, attack: attack.type, hit });
    if (hit) land(arena, monster, foe, attack);
  }
  return landed;
}

function land(arena: Battle, monster: Monster, foe: Monster, { effect, dice, sides }: Attack): void {
  if (isElement(effect)) {
    if (monster.cancelled || guarded(arena, foe, RESISTANCE[effect], effect)) return;
  } else if (effect !== 'physical') arena.notModelled("the side effects of monsters' blows on one another");
  arena.hurt(foe, arena.dice.roll(dice, sides), monster.name, monster);
}

/** A pet goes for the nearest foe, which mostly strikes back if it is hit (dogmove.c, dog_move). */
export function petAction(arena: Battle, pet: Monster): void {
  const foe = arena.nearestFoe(pet) as Monster | undefined;
  if (!foe) {
    if (distance(pet, arena.hero) > 2) arena.approach(pet, arena.hero);
  } else if (distance(pet, foe) > 1) arena.approach(pet, foe);
  else if (attackMonster(arena, pet, foe) && !foe.gone && helplessFor(foe) === 0 && arena.dice.chance(3, 4)) {
    attackMonster(arena, foe, pet);
  }
}
