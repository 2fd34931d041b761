import { turnsLeft, withThe } from '../../../engine/actor.ts';
import { headingTo, type Point, stepFrom } from '../../../engine/geometry.ts';
import { type Fight, isFleeing, type Monster } from '../creature.ts';
import { letGo } from '../effects/afflictions.ts';
import { LONGEST_MONSTER_TIMER } from '../effects/source.ts';
import { newMonster } from '../fight/new-monster.ts';

// What a blow can do to a monster besides hurting it.

/** It flees for so many more turns, or with 0 until it is whole again. Follows monflee in monmove.c. */
export function scare(fight: Fight, monster: Monster, turns: number): void {
  letGo(fight, monster);
  monster.track = [];
  fight.rules.afterFright(fight, monster);
  if (monster.fleeing) return;
  if (turns > 0) {
    const total = Math.max(2, turns + turnsLeft(monster, 'fleeing'));
    fight.setTimer(monster, 'fleeing', Math.min(total, LONGEST_MONSTER_TIMER));
    return;
  }
  if (!isFleeing(monster)) fight.emit?.({ type: 'afflicted', actor: monster, condition: 'fleeing' });
  monster.fleeing = true;
}

/** A monster gets over it on one turn in ten (monmove.c, dochug), so its time is drawn now. */
export function stun(fight: Fight, monster: Monster): void {
  if (turnsLeft(monster, 'stunned') > 0) return;
  let turns = 1;
  while (turns < LONGEST_MONSTER_TIMER && !fight.dice.chance(1, 10)) turns++;
  fight.setTimer(monster, 'stunned', turns);
}

/** It is thrown back from the hero, stunned, and loses its next move. Follows mhurtle in dothrow.c. */
export function hurl(fight: Fight, monster: Monster, squares: number): void {
  monster.movement = 0;
  stun(fight, monster);
  if (fight.hero.heldBy === monster.id || monster.trap) return;
  const heading = headingTo(fight.hero, monster);
  let to: Point = monster;
  for (let left = squares; left > 0 && fight.isFree(stepFrom(to, heading)); left--)
    to = stepFrom(to, heading);
  if (to !== monster) fight.move(monster, to, 'thrown');
}

/** A copy takes half of its hit points. Follows clone_mon in makemon.c. */
export function split(fight: Fight, monster: Monster): Monster | undefined {
  if (monster.hp <= 1) return undefined;
  const copy = fight.summon(monster, () => ({
    // A variant's own fields come from the original.
    ...monster,
    ...newMonster(fight, monster.species, monster.level, monster.hp >> 1),
    maxHp: monster.maxHp,
    pace: monster.pace,
  }));
  if (copy) monster.hp -= copy.hp;
  else if (!fight.setting.summons) fight.notModelled(`${withThe(monster.name)}'s splitting in two`);
  return copy;
}
