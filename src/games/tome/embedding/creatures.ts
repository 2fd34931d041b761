import * as v from 'valibot';
import { argument, checkDice, checkRuleset, heroReader } from '../../../base/arguments.ts';
import { ATTRIBUTES, type Hero } from '../../../base/hero.ts';
import { LIMITS } from '../../../base/limits.ts';
import { Notes } from '../../../base/notes.ts';
import { mustBe, name, whole } from '../../../base/schema.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Clock } from '../../../engine/game.ts';
import { TomeHero } from '../hero.ts';
import * as races from '../races.ts';
import type { TomeRuleset } from '../ruleset.ts';
import { energyClock } from '../speed.ts';
import type { Race } from '../tables.ts';

/** A race by its name, by its index in the race file, or as a record of the ruleset's. */
export type WhichRace = string | number | Race;

const WHICH = v.union([name, whole(0, LIMITS.raceIndex)], mustBe("a race's name or index"));

const readHero = heroReader(
  'level',
  'ac',
  'luck',
  ...ATTRIBUTES,
  'skills',
  'properties',
  'symbiosis',
  'possession',
  'baseHp',
  'maxMana',
  'toDam',
  'experience',
  'savingThrow',
);

/** A record of the ruleset's table of monsters. Of races that share a name, the first is meant. */
export function raceNamed(ruleset: TomeRuleset, race: string | number): Race {
  checkRuleset(ruleset, 'tome');
  return races.raceNamed(ruleset, argument('race', WHICH, race), 'race');
}

export function raceFrom(ruleset: TomeRuleset, race: WhichRace): Race {
  checkRuleset(ruleset, 'tome');
  return Array.isArray((race as Race | undefined)?.blows)
    ? (race as Race)
    : raceNamed(ruleset, race as string);
}

/** What is left out has the default that the questions give it. */
export function heroFrom(ruleset: TomeRuleset, hero: Hero): TomeHero {
  checkRuleset(ruleset, 'tome');
  return new TomeHero(ruleset, readHero(hero), new Notes());
}

/** A new monster's hit points, and its speed, where 0 is ordinary. */
export function rollMonster(
  dice: Dice,
  ruleset: TomeRuleset,
  race: WhichRace,
): { readonly maxHp: number; readonly speed: number } {
  checkDice(dice);
  const record = raceFrom(ruleset, race);
  return { maxHp: races.rollHitPoints(dice, record), speed: races.rollSpeed(dice, ruleset, record) };
}

/** The game's clock, for one's own creatures. Ten ticks make a turn, which is one action at a speed of 0. */
export function clockOf(ruleset: TomeRuleset): Clock<{ readonly speed: number }> {
  checkRuleset(ruleset, 'tome');
  return energyClock(ruleset);
}
