import type { Fight, Monster } from '../creature.ts';
import { ACTION_COST, movementClock } from '../fight/clock.ts';
import { newItem } from '../items/item.ts';
import { bringUp } from '../kits/birth.ts';

const MOST_DRAWS = 30;

/** One of its kind and level that would have lived through its wounds, if such a one is soon drawn. */
function likeness(fight: Fight, { species, level, hp, maxHp }: Monster): Monster {
  let drawn = fight.rules.makeMonster(fight, species, level);
  for (let draws = 1; drawn.maxHp <= maxHp - hp && draws < MOST_DRAWS; draws++)
    drawn = fight.rules.makeMonster(fight, species, level);
  if (fight.setting.natural) bringUp(fight, drawn);
  return drawn;
}

/**
 * Draws anew what a player cannot see. A monster keeps its wounds and the kind of weapon in its hand. It is taken to be
 * ready to cast or breathe, and the turn to be just starting. `told` has the ids of those whose hit points the player gave.
 */
export function redrawUnknowns(fight: Fight, told: ReadonlySet<number>): void {
  const { dice, hero } = fight;
  const clock = movementClock(fight.rules.combat);
  hero.movement = Math.max(0, clock.gain(hero, dice) - ACTION_COST);
  for (const monster of fight.monsters()) {
    const { ac, properties, gear, maxHp } = likeness(fight, monster);
    const seen = monster.gear.wielded;
    const wielded = seen && newItem(seen.type, {}, seen.artifact);
    Object.assign(monster, {
      ac,
      properties,
      gear: { ...gear, wielded },
      cooldown: 0,
      changesWeapons: !!seen,
    });
    if (!told.has(monster.id))
      Object.assign(monster, { maxHp, hp: Math.max(1, maxHp - (monster.maxHp - monster.hp)) });
    monster.movement = clock.gain(monster, dice);
  }
}
