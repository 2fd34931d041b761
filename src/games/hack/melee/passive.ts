import { turnsLeft, withThe } from '../../../engine/actor.ts';
import { canSee, type Fight, type Monster } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import { wornOn } from '../items/gear.ts';
import { isElement, RESISTANCE } from '../items/item-harm.ts';
import type { Attack } from '../species.ts';

/** What a monster does to whoever attacks it. Follows passive in uhitm.c. */
export function retaliate(
  fight: Fight,
  monster: Monster,
  { effect, dice: count, sides }: Attack,
  hit: boolean,
): void {
  const { hero, dice } = fight;
  const amount = dice.roll(count || monster.level + 1, sides);
  const hurt = (): void => fight.hurt(hero, amount, monster.name, monster);
  if (effect === 'magic missile') {
    if (!guarded(fight, hero, 'magic resistance', effect)) hurt();
  } else if (effect === 'acid') {
    if (hit && dice.chance(1, 2) && !guarded(fight, hero, 'acid resistance', effect)) hurt();
    if (hit && fight.setting.gear)
      fight.notModelled('the corrosion of gear by an acidic monster that is struck');
  } else if (effect === 'stoning') {
    const bare = hit && !hero.weapon && !hero.gear.wielded && !wornOn(hero.gear, 'gloves');
    if (bare && !guarded(fight, hero, 'stoning resistance', effect)) fight.kill(hero, 'stoning', monster);
  } else if (!isElement(effect) && effect !== 'paralyze' && effect !== 'stun') {
    fight.notModelled(`what ${withThe(monster.name)} does to a weapon or hand that strikes it`);
  } else if (monster.gone || monster.cancelled || dice.chance(1, 3)) return;
  else if (effect === 'stun') afflict(fight, hero, 'stunned', turnsLeft(hero, 'stunned') > 0 ? 0 : amount);
  else if (effect === 'paralyze') freeze(fight, monster, amount);
  else if (!guarded(fight, hero, RESISTANCE[effect], effect)) {
    hurt();
    if (effect === 'cold') feedOnHeat(fight, monster, amount);
  }
}

/** A cold mold or jelly grows by half of what it has taken. */
function feedOnHeat(fight: Fight, monster: Monster, taken: number): void {
  monster.maxHp = Math.max(monster.maxHp, monster.hp + (taken >> 1));
  fight.heal(monster, taken >> 1);
  if (monster.maxHp > 8 * (monster.level + 1))
    fight.notModelled(`${withThe(monster.name)}'s splitting in two`);
}

function freeze(fight: Fight, monster: Monster, turns: number): void {
  const { hero, dice } = fight;
  const byGaze = monster.species.name === 'floating eye';
  if (byGaze && (!canSee(hero, monster) || guarded(fight, hero, 'reflection', 'gaze'))) return;
  if (guarded(fight, hero, 'free action', 'paralysis')) return;
  afflict(fight, hero, 'paralyzed', byGaze && hero.wis <= 12 && dice.chance(1, 4) ? 127 : turns);
}
