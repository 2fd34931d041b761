import type { Wounds } from '../../../engine/actor.ts';
import type { Fight, Monster } from '../creature.ts';
import { ACTION_COST, movementClock } from '../fight/clock.ts';
import { heroPerceives } from '../fight/status.ts';
import { mendsNow } from '../fight/upkeep.ts';
import { newItem } from '../items/item.ts';
import { bringUp } from '../kits/birth.ts';

const MOST_DRAWS = 30;

/** What is left of its wounds, once it has mended between them and since. */
function hpLost(fight: Fight, monster: Monster, blows: ReturnType<Wounds>): number {
  return blows.reduce((before, { turn, damage }, at) => {
    let lost = before + damage;
    for (let later = turn + 1; later <= (blows[at + 1] ?? fight).turn && lost > 0; later++)
      if (mendsNow({ turn: later }, monster)) lost--;
    return lost;
  }, 0);
}

/** One of its kind and level that has lived through its wounds. Failing that, the one that came nearest, barely alive. */
function likeness(fight: Fight, monster: Monster, wounds: Wounds, isTold: boolean): Monster {
  let best: Monster | undefined;
  for (let draws = 0; draws < MOST_DRAWS && !(best && best.hp > 0); draws++) {
    const drawn = fight.rules.makeMonster(fight, monster.species, monster.level);
    if (isTold) drawn.maxHp = monster.maxHp;
    drawn.hp = drawn.maxHp - hpLost(fight, drawn, wounds(monster, fight.dice));
    if (!best || drawn.hp > best.hp) best = drawn;
  }
  const chosen = best as Monster;
  chosen.hp = Math.max(1, chosen.hp);
  if (fight.setting.natural) bringUp(fight, chosen);
  return chosen;
}

/**
 * Draws anew what a player cannot see. A monster in sight keeps the kind of weapon in its hand. It is taken to know where
 * the hero is and to be ready to cast or breathe, and the turn to be just starting. `told` has the ids of those whose hit
 * points the player gave. A variant may `adopt` more from the monster that was drawn in each one's place.
 */
export function redrawUnknowns(
  fight: Fight,
  wounds: Wounds,
  told: ReadonlySet<number>,
  adopt?: (monster: Monster, like: Monster) => void,
): void {
  const { dice, hero } = fight;
  const clock = movementClock(fight.rules.combat);
  hero.movement = Math.max(0, clock.gain(hero, dice) - ACTION_COST);
  for (const monster of fight.monsters()) {
    const like = likeness(fight, monster, wounds, told.has(monster.id));
    const { ac, properties, gear, hp, maxHp } = like;
    const isInSight = heroPerceives(fight, monster);
    const seen = isInSight ? monster.gear.wielded : undefined;
    const wielded = seen && newItem(seen.type, {}, seen.artifact);
    Object.assign(monster, {
      ...{ ac, properties, hp, maxHp },
      gear: { ...gear, wielded },
      cooldown: 0,
      changesWeapons: !!seen || !isInSight,
      ...{ guessX: hero.x, guessY: hero.y, track: [] },
    });
    monster.movement = clock.gain(monster, dice);
    adopt?.(monster, like);
  }
}
