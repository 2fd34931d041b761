import { checkDice, checkRuleset, heroReader } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import type { Blessing } from '../../../base/item.ts';
import { Notes } from '../../../base/notes.ts';
import type { Dice } from '../../../chance/index.ts';
import type { Role, Spell, Spellcaster } from '../../hack/index.ts';
import {
  type Attempt,
  attemptCast,
  attributeOf,
  blessingFrom,
  learns,
  levelOf,
  readerFrom,
  readHero,
  roleOf,
  spellcasterOf,
  spellFrom,
} from '../../hack/index.ts';
import { raceOf } from '../hero-magic/energy.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';

// The hero's magic for a game of one's own. A hero is written as for any question, and spells go by name.

const readLevelling = heroReader('role', 'race', 'level', 'wis', 'maxEnergy');

export function castFrom(ruleset: NetHackHeroRuleset, hero: Hero, spell: string): [Spellcaster<Role>, Spell] {
  checkRuleset(ruleset, 'nethack');
  return [spellcasterOf(ruleset, readHero(hero)), spellFrom(ruleset, spell)];
}

/** The failure rate that the game's spell menu shows. */
export function failPercent(ruleset: NetHackHeroRuleset, hero: Hero, spell: string): number {
  const cast = castFrom(ruleset, hero, spell);
  return ruleset.failPercent(...cast);
}

/** The energy that a hero must have to try a spell. */
export function energyCost(ruleset: NetHackHeroRuleset, hero: Hero, spell: string): number {
  const cast = castFrom(ruleset, hero, spell);
  return ruleset.energyCost(...cast);
}

/** One try by a hero who has the energy, and is not confused. Your game takes off the energy and the hunger. */
export function tryToCast(
  dice: Dice,
  ruleset: NetHackHeroRuleset,
  hero: Hero,
  spell: string,
): Attempt & { readonly hunger: number } {
  checkDice(dice);
  const cast = castFrom(ruleset, hero, spell);
  const attempt = attemptCast(dice, ruleset.failPercent(...cast), ruleset.energyCost(...cast));
  return { ...attempt, hunger: ruleset.hunger(...cast) };
}

/** Whether the hero learns a spell from its book. */
export function readBook(
  dice: Dice,
  ruleset: NetHackHeroRuleset,
  hero: Hero,
  spell: string,
  book: Blessing = 'uncursed',
): boolean {
  checkDice(dice);
  checkRuleset(ruleset, 'nethack');
  return learns(
    dice,
    ruleset,
    readerFrom(ruleset, hero),
    spellFrom(ruleset, spell),
    blessingFrom('book', book),
  );
}

/** The rise in maximum energy as the hero leaves the present level. */
export function energyGain(dice: Dice, ruleset: NetHackHeroRuleset, hero: Hero): number {
  checkDice(dice);
  checkRuleset(ruleset, 'nethack');
  const given = readLevelling(hero);
  const role = roleOf(ruleset, given);
  const race = raceOf(ruleset, role, given, new Notes());
  const { maxEnergy = 0 } = given;
  return ruleset.energyGain(dice, {
    role,
    race,
    level: levelOf(given),
    wis: attributeOf(given, 'wis'),
    maxEnergy,
  });
}
