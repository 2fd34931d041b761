import { checkRuleset, heroReader } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import type { Spell } from '../../hack/index.ts';
import { checkHas, readHero, spellcasterOf, spellFrom } from '../../hack/index.ts';
import type { Caster } from './caster.ts';
import type { OwnHeroRuleset } from './rules.ts';

const readNature = heroReader('race', 'gender', 'alignment', 'cha');

function castFrom(ruleset: OwnHeroRuleset, hero: Hero, spell: string): [Caster, Spell] {
  checkRuleset(ruleset, 'dnethack');
  checkHas(ruleset, ruleset.failPercent, "hero's casting");
  readHero(hero);
  readNature(hero);
  return [spellcasterOf(ruleset, hero), spellFrom(ruleset, spell)];
}

/** The failure rate that the game's spell menu shows. */
export function failPercent(ruleset: OwnHeroRuleset, hero: Hero, spell: string): number {
  const cast = castFrom(ruleset, hero, spell);
  return ruleset.failPercent(...cast);
}

/** The energy that a hero must have to try a spell. */
export function energyCost(ruleset: OwnHeroRuleset, hero: Hero, spell: string): number {
  const cast = castFrom(ruleset, hero, spell);
  return ruleset.energyCost(...cast);
}
