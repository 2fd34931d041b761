import type { Hero } from '../../base/hero.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { TomeRuleset } from '../../games/tome/internal.ts';
import type { TomeSheet } from '../../readers/sheet/sheet.ts';

/** The hero, with the symbiote called by its race alone: a player may add any words to that (`object_desc` in object1.c). */
function withSymbioteRace(hero: Hero, ruleset: Ruleset): Hero {
  const { symbiote } = hero;
  if (typeof symbiote !== 'object') return hero;
  const [name = symbiote.name] = (ruleset as TomeRuleset).tables.monsters
    .map((race) => race.name)
    .filter((race) => `${symbiote.name} `.startsWith(`${race} `))
    .sort((a, b) => b.length - a.length);
  return { ...hero, symbiote: { ...symbiote, name } };
}

/** A sheet shows all that is worn, so a weapon or symbiote that it lacks is gone, as are the wounds of `before`. */
export function tomeHeroOf(sheet: TomeSheet, before: Hero | undefined, ruleset: Ruleset): Hero {
  const { symbiote: _s, weapon: _w, wielding: _h, currentHp: _c, energy: _e, ...kept } = before ?? {};
  return { ...kept, ...withSymbioteRace(structuredClone(sheet.hero), ruleset) };
}
