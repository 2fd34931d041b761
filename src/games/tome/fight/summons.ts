import { reach } from '../geometry.ts';
import { summoningLevel } from '../powers.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { answers, canAppear, drawRace, isCommon, levelBetween } from '../summoning.ts';
import type { Race } from '../tables.ts';
import type { Battle } from './creatures.ts';
import { newMonster } from './new-monster.ts';

export const ARRIVALS_LEFT_OUT =
  "the group, escort and ego of a new monster, and a dungeon's own choice of races";

/** Puts a pet near the hero. False if there is no room for one. */
export function bringPet(rules: TomeRuleset, arena: Battle, race: Race, within: number): boolean {
  const { hero, board } = arena;
  if (!board.around(hero, within).some((square) => arena.isFree(square) && reach(hero, square) <= within))
    return false;
  arena.notModelled(ARRIVALS_LEFT_OUT);
  arena.summon(hero, () => newMonster(rules, arena, race, 'hero'));
  return true;
}

/** One try at a pet of some kind (`summon_specific_friendly` in monster2.c). */
export function summonPet(rules: TomeRuleset, arena: Battle, kind: string, lender: Race): boolean {
  const isFree = (race: Race): boolean =>
    isCommon(race) || !arena.anyMonster((monster) => monster.race === race);
  const level = levelBetween(arena.hero.depth, summoningLevel(lender));
  const race = drawRace(arena.dice, rules, level, (one) => answers(one, kind, lender.symbol) && isFree(one));
  return race !== undefined && canAppear(race) && bringPet(rules, arena, race, 2);
}
