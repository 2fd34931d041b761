import type { Hero } from '../../base/hero.ts';
import { type Item, owns, type Skills, SLOTS } from '../../games/hack/index.ts';
import type { Choices } from './choices.ts';
import { type Loadout, loadoutOf } from './loadout.ts';
import {
  aidsIn,
  bestSkills,
  firstFrom,
  type Goal,
  setsOf,
  skillNeeded,
  slotsToTrain,
  TOP_LEVEL,
} from './needs.ts';
import { mixesOf, type Outfit, unbeaten } from './search.ts';

/** Changes that meet the target together. The level is the lowest that can; nothing else is asked for in vain. */
export interface Route {
  /** Items that the hero lacks, at +0. */
  readonly find: readonly string[];
  readonly level: number;
  /** The schools to train, each with its rank. */
  readonly skills: Skills;
  /** The skill slots that those ranks cost. */
  readonly slots: number;
  /** How to dress then, and the failure after every change. */
  readonly loadout: Loadout;
}

function routeWith(goal: Goal, hero: Hero, choices: Choices, found: readonly Item[]): Route | undefined {
  const { caster, failure, target } = goal;
  const spare = [...caster.gear.carried, ...found];
  const mixes = mixesOf(
    SLOTS.map((slot) => choices.at(slot, spare)),
    choices.wanted,
  );
  const outfitAt = (level: number, skills: Skills | undefined, enough = 0): Outfit =>
    unbeaten(
      { ...caster, level, skills: { ...caster.skills, ...skills } },
      mixes,
      failure,
      enough,
    )[0] as Outfit;
  const trained = bestSkills(goal);
  const meets = (level: number): boolean => outfitAt(level, trained, target).failPercent <= target;
  const level = meets(TOP_LEVEL) ? firstFrom(caster.level, TOP_LEVEL, meets) : null;
  if (level === null) return undefined;
  // Ranks are dearer than armour, so they are settled in the lightest dress.
  const lightest = { ...outfitAt(level, trained).caster, skills: caster.skills };
  const skills = skillNeeded({ ...goal, caster: lightest }) ?? trained;
  const loadout = loadoutOf(goal, hero, outfitAt(level, skills, target));
  return {
    find: found.map(({ name }) => name),
    level,
    skills,
    slots: slotsToTrain(caster.skills, skills),
    loadout,
  };
}

/** The soonest route with what the hero has; then one with items to find, if that is sooner still. */
export function routesTo(goal: Goal, hero: Hero, choices: Choices): Route[] {
  const all = setsOf(aidsIn(goal).filter(({ name }) => !owns(goal.caster.gear, name)))
    .sort((a, b) => a.length - b.length)
    .flatMap((found) => routeWith(goal, hero, choices, found) ?? []);
  const soonest = Math.min(...all.map(({ level }) => level));
  const best = all.find(({ level }) => level === soonest);
  return all.filter((route) => route === best || route.find.length === 0);
}
