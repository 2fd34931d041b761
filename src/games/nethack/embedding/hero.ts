import type { Dice } from '../../../chance/index.ts';
import { gearOf } from '../../../core/gear.ts';
import type { Hero } from '../../../core/hero.ts';
import { BLESSINGS, type Blessing } from '../../../core/item.ts';
import { find } from '../../../core/names.ts';
import { Notes } from '../../../core/notes.ts';
import { attributeOf, levelOf, roleOf, spellcasterOf, spellNamed } from '../../../core/spellcaster.ts';
import { raceOf } from '../hero-magic/race.ts';
import { learns } from '../hero-magic/reading.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';

// The hero's magic for a game of one's own. A hero is written as for any question, and spells go by name.

/** The failure rate that the game's spell menu shows. */
export function failPercent(ruleset: NetHackHeroRuleset, hero: Hero, spell: string): number {
  return ruleset.failPercent(spellcasterOf(ruleset, hero), spellNamed(ruleset, spell));
}

/** The energy that a hero must have to try a spell. */
export function energyCost(ruleset: NetHackHeroRuleset, hero: Hero, spell: string): number {
  return ruleset.energyCost(spellcasterOf(ruleset, hero), spellNamed(ruleset, spell));
}

/** How a try at a spell went, and what your game should take off the hero. */
export interface Attempt {
  readonly succeeded: boolean;
  readonly energy: number;
  readonly hunger: number;
}

/** One try by a hero who has the energy, and is not confused. A failure costs half (spell.c, spelleffects). */
export function tryToCast(dice: Dice, ruleset: NetHackHeroRuleset, hero: Hero, name: string): Attempt {
  const [caster, spell] = [spellcasterOf(ruleset, hero), spellNamed(ruleset, name)];
  const succeeded = !dice.chance(ruleset.failPercent(caster, spell), 100);
  const cost = ruleset.energyCost(caster, spell);
  return { succeeded, energy: succeeded ? cost : cost >> 1, hunger: ruleset.hunger(caster, spell) };
}

/** Whether the hero learns a spell from its book. */
export function readBook(
  dice: Dice,
  ruleset: NetHackHeroRuleset,
  hero: Hero,
  spell: string,
  book: Blessing = 'uncursed',
): boolean {
  const reader = { level: levelOf(hero), int: attributeOf(hero, 'int'), gear: gearOf(ruleset, hero) };
  const blessing = find(BLESSINGS, book, { kind: 'kind of book', path: 'book' });
  return learns(dice, ruleset, reader, spellNamed(ruleset, spell), blessing);
}

/** The rise in maximum energy as the hero leaves the present level. */
export function energyGain(dice: Dice, ruleset: NetHackHeroRuleset, hero: Hero): number {
  const role = roleOf(ruleset, hero);
  const race = raceOf(ruleset, role, hero, new Notes());
  const { maxEnergy = 0 } = hero;
  return ruleset.energyGain(dice, {
    role,
    race,
    level: levelOf(hero),
    wis: attributeOf(hero, 'wis'),
    maxEnergy,
  });
}
