import { turnsLeft, withThe } from '../../../engine/actor.ts';
import { canSee, type Fight, isBlind, type Monster } from '../creature.ts';
import { afflict, guarded } from '../effects/afflictions.ts';
import type { Erosion } from '../items/armor-harm.ts';
import { disenchant, erode, erodeAnyArmor } from '../items/armor-harm.ts';
import { wornOn } from '../items/gear.ts';
import { isElement, RESISTANCE } from '../items/item-harm.ts';
import type { Attack } from '../species.ts';
import { kindOf } from '../species.ts';
import { split } from './reactions.ts';

/** What each effect does to the weapon that meets it, and on one hit in how many. */
const WEAPON_HARMS: ReadonlyMap<string, readonly [Erosion | 'drain', oneIn: number]> = new Map([
  ['fire', ['burn', 6]],
  ['acid', ['corrode', 6]],
  ['rust', ['rust', 1]],
  ['corrode', ['corrode', 1]],
  ['disenchant', ['drain', 1]],
]);

/** Follows passive_obj in uhitm.c. */
function harmWeapon(fight: Fight, monster: Monster, effect: string): void {
  const { hero, dice } = fight;
  const [harm, oneIn = 1] = WEAPON_HARMS.get(effect) ?? [];
  if (!harm || (monster.cancelled && effect !== 'acid')) return;
  if (harm === 'burn' && kindOf(monster.species) === 'steam vortex') return;
  const item = hero.gear.wielded ?? (harm === 'drain' ? wornOn(hero.gear, 'gloves') : undefined);
  if (hero.weapon || (item && !fight.setting.gear))
    fight.notModelled(`what ${withThe(monster.name)} does to a weapon that strikes it`);
  else if (!item || !dice.chance(1, oneIn)) return;
  else if (harm === 'drain') disenchant(fight, hero, item);
  else erode(fight, hero, item, harm);
}

/** What a monster does to whoever attacks it. Follows passive in uhitm.c. */
export function retaliate(
  fight: Fight,
  monster: Monster,
  { effect, dice: count, sides }: Attack,
  hit: boolean,
  soften = (rolled: number): number => rolled,
): void {
  const { hero, dice } = fight;
  const amount = soften(dice.roll(count || monster.level + 1, sides));
  const hurt = (): void => fight.hurt(hero, amount, monster.name, monster);
  if (hit) harmWeapon(fight, monster, effect);
  if (effect === 'magic missile') {
    if (!guarded(fight, hero, 'magic resistance', effect)) hurt();
  } else if (effect === 'acid') {
    if (!hit || !dice.chance(1, 2)) return;
    if (!guarded(fight, hero, 'acid resistance', effect)) hurt();
    if (fight.setting.gear && hero.gear.worn.length > 0 && !hero.gone && dice.chance(1, 30))
      erodeAnyArmor(fight, hero, 'corrode');
  } else if (effect === 'stoning') {
    const bare = hit && !hero.weapon && !hero.gear.wielded && !wornOn(hero.gear, 'gloves');
    if (bare && !guarded(fight, hero, 'stoning resistance', effect)) fight.kill(hero, 'stoning', monster);
  } else if (!isElement(effect) && effect !== 'paralyze' && effect !== 'stun') {
    // Slime does nothing to one who only strikes it.
    if (!WEAPON_HARMS.has(effect) && effect !== 'slime')
      fight.notModelled(`what ${withThe(monster.name)} does to a weapon or hand that strikes it`);
  } else if (monster.gone || monster.cancelled || dice.chance(1, 3)) return;
  else if (effect === 'stun') afflict(fight, hero, 'stunned', turnsLeft(hero, 'stunned') > 0 ? 0 : amount);
  else if (effect === 'paralyze') freeze(fight, monster, amount);
  else if (!guarded(fight, hero, RESISTANCE[effect], effect)) {
    hurt();
    if (effect === 'cold') feedOnHeat(fight, monster, amount);
  }
}

/** A cold mold or jelly grows by half of what it has taken, and divides when it is large (potion.c, split_mon). */
function feedOnHeat(fight: Fight, monster: Monster, taken: number): void {
  monster.maxHp = Math.max(monster.maxHp, monster.hp + (taken >> 1));
  fight.heal(monster, taken >> 1);
  const copy = monster.maxHp > 8 * (monster.level + 1) && split(fight, monster);
  if (!copy) return;
  copy.maxHp = monster.maxHp >> 1;
  monster.maxHp -= copy.maxHp;
}

function freeze(fight: Fight, monster: Monster, turns: number): void {
  const { hero, dice } = fight;
  const byGaze = kindOf(monster.species) === 'floating eye';
  if (byGaze && (!canSee(hero, monster) || isBlind(monster) || guarded(fight, hero, 'reflection', 'gaze')))
    return;
  if (byGaze && turnsLeft(hero, 'hallucinating') > 0 && dice.chance(3, 4)) return;
  if (guarded(fight, hero, 'free action', 'paralysis')) return;
  afflict(fight, hero, 'paralyzed', byGaze && hero.wis <= 12 && dice.chance(1, 4) ? 127 : turns);
}
