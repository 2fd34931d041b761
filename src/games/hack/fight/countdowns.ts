import { turnsLeft } from '../../../engine/actor.ts';
import type { CommandRule } from '../../../engine/game.ts';
import { type Fight, type HeroCreature, helplessFor } from '../creature.ts';
import { wieldedOrCarried } from '../items/gear.ts';
import { hasPower, type Item } from '../items/item.ts';
import { FATAL, saveLife } from './upkeep.ts';

// What becomes of a hero who ends a fight alive, with a deadly countdown running. Prayer is never counted on.

const CURING_SPELLS: ReadonlyMap<string, string> = new Map([
  ['stoning', 'stone to flesh'],
  ['sliming', 'cure sickness'],
  ['sick', 'cure sickness'],
]);

const SURE_FOR_ILLNESS = ['eucalyptus leaf', 'potion of extra healing', 'potion of full healing'];

/** Follows cprefx and fpostfx in eat.c, peffects in potion.c, and use_unicorn_horn in apply.c. */
function cures({ dice }: Fight, item: Item, condition: string, turns: number): boolean {
  if (condition === 'stoning') return hasPower(item, 'wards off stoning');
  if (condition !== 'sick' || item.blessing === 'cursed') return false;
  if (item.name !== 'unicorn horn') return SURE_FOR_ILLNESS.includes(item.name);
  for (let turn = 0; turn < turns; turn++) if (dice.below(dice.roll(2, 2)) > 0) return true;
  return false;
}

/** A spell gets one try, since the energy for a second is seldom there. */
function castsCure(fight: Fight, condition: string, rule: CommandRule | undefined): boolean {
  const spell = CURING_SPELLS.get(condition);
  if (spell === undefined || !rule?.names(fight).includes(spell)) return false;
  const { blocked, failPercent = 0 } = rule.describe(fight, spell);
  return !blocked && !fight.dice.chance(failPercent, 100);
}

function isCured(fight: Fight, condition: string, casting: CommandRule | undefined): boolean {
  const { hero } = fight;
  // With 3 turns of stoning left, the hero cannot move.
  const turns = turnsLeft(hero, condition) - helplessFor(hero) - (condition === 'stoning' ? 3 : 1);
  if (turns <= 0) return false;
  const atHand = wieldedOrCarried(hero.gear);
  return atHand.some((item) => cures(fight, item, condition, turns)) || castsCure(fight, condition, casting);
}

/** The cause of the death that is still to come, if one is. */
export function doomOf(fight: Fight, casting?: CommandRule): string | undefined {
  const { hero } = fight;
  if (hero.timers.length === 0) return undefined;
  for (const [condition, cause] of FATAL)
    if (turnsLeft(hero, condition) > 0 && !isCured(fight, condition, casting) && !saveLife(fight))
      return cause;
  return undefined;
}

export function isDying(hero: HeroCreature): boolean {
  return hero.timers.some(({ name, turns }) => turns > 0 && FATAL.has(name));
}
