import type { Hero } from '../../core/hero.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import type { TomeRuleset } from '../../games/tome/ruleset.ts';

/** The hero, with the symbiote called by its race alone: a player may add any words to that (`object_desc` in object1.c). */
export function withSymbioteRace(hero: Hero, ruleset: Ruleset): Hero {
  const { symbiote } = hero;
  if (typeof symbiote !== 'object') return hero;
  const [name = symbiote.name] = (ruleset as TomeRuleset).tables.monsters
    .map((race) => race.name)
    .filter((race) => `${symbiote.name} `.startsWith(`${race} `))
    .sort((a, b) => b.length - a.length);
  return { ...hero, symbiote: { ...symbiote, name } };
}
