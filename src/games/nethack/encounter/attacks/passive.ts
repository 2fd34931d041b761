import { turnsLeft, withThe } from '../../../../core/actor.ts';
import { wornOn } from '../../../../core/gear.ts';
import type { Attack } from '../../../../core/species.ts';
import { afflict, guarded } from '../afflictions.ts';
import { type Battle, canSee, type Monster } from '../creatures.ts';
import { isElement, RESISTANCE } from '../gear/item-harm.ts';

/** What a monster does to whoever attacks it. Follows passive in uhitm.c. */
export function retaliate(
  arena: Battle,
  monster: Monster,
  { effect, dice: count, sides }: Attack,
  hit: boolean,
): void {
  const { hero, dice } = arena;
  const amount = dice.roll(count || monster.level + 1, sides);
  const hurt = (): void => arena.hurt(hero, amount, monster.name, monster);
  if (effect === 'magic missile') {
    if (!guarded(arena, hero, 'magic resistance', effect)) hurt();
  } else if (effect === 'acid') {
    if (hit && dice.chance(1, 2) && !guarded(arena, hero, 'acid resistance', effect)) hurt();
    if (hit && arena.setting.gear)
      arena.notModelled('the corrosion of gear by an acidic monster that is struck');
  } else if (effect === 'stoning') {
    const bare = hit && !hero.weapon && !hero.gear.wielded && !wornOn(hero.gear, 'gloves');
    if (bare && !guarded(arena, hero, 'stoning resistance', effect)) arena.kill(hero, 'stoning', monster);
  } else if (!isElement(effect) && effect !== 'paralyze' && effect !== 'stun') {
    arena.notModelled(`what ${withThe(monster.name)} does to a weapon or hand that strikes it`);
  } else if (monster.gone || monster.cancelled || dice.chance(1, 3)) return;
  else if (effect === 'stun') afflict(arena, hero, 'stunned', turnsLeft(hero, 'stunned') > 0 ? 0 : amount);
  else if (effect === 'paralyze') freeze(arena, monster, amount);
  else if (!guarded(arena, hero, RESISTANCE[effect], effect)) {
    hurt();
    if (effect === 'cold') feedOnHeat(arena, monster, amount);
  }
}

/** A cold mold or jelly grows by half of what it has taken. */
function feedOnHeat(arena: Battle, monster: Monster, taken: number): void {
  monster.maxHp = Math.max(monster.maxHp, monster.hp + (taken >> 1));
  arena.heal(monster, taken >> 1);
  if (monster.maxHp > 8 * (monster.level + 1))
    arena.notModelled(`${withThe(monster.name)}'s splitting in two`);
}

function freeze(arena: Battle, monster: Monster, turns: number): void {
  const { hero, dice } = arena;
  const byGaze = monster.species.name === 'floating eye';
  if (byGaze && (!canSee(hero, monster) || guarded(arena, hero, 'reflection', 'gaze'))) return;
  if (guarded(arena, hero, 'free action', 'paralysis')) return;
  afflict(arena, hero, 'paralyzed', byGaze && hero.wis <= 12 && dice.chance(1, 4) ? 127 : turns);
}
