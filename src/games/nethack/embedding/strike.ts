import * as v from 'valibot';
import { argument, callable, checkDice, having } from '../../../base/arguments.ts';
import type { Hero } from '../../../base/hero.ts';
import { whole } from '../../../base/schema.ts';
import type { Dice } from '../../../chance/index.ts';
import { attributeOf, checkHas, LEVEL, SPECIES, spellSource } from '../../hack/index.ts';
import type { Victim } from '../hero-magic/strikes.ts';
import { strikeFor, victimTarget } from '../hero-magic/strikes.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { castFrom } from './hero.ts';

/** A monster of yours. What it leaves out is as its species has it, or is skipped. */
export type Foe = Pick<Victim, 'species' | 'hurt'> & Partial<Victim>;

const FOE = having({
  species: SPECIES,
  hurt: callable,
  level: v.optional(LEVEL),
  ac: v.optional(whole(-1_000, 1_000)),
});

/** What one successful attack spell does to one monster that it reaches. */
export function strike(dice: Dice, ruleset: NetHackFightRuleset, hero: Hero, spell: string, foe: Foe): void {
  checkDice(dice);
  const [caster, cast] = castFrom(ruleset, hero, spell);
  checkHas(ruleset, ruleset.heroSpells, "effects for the hero's spells");
  const effect = strikeFor(cast, ruleset.tables.spells);
  const dex = attributeOf({ dex: hero.dex ?? 10 }, 'dex');
  argument('foe', FOE, foe);
  effect(dice, spellSource(ruleset.heroSpells, caster, dex, cast), victimTarget(foe));
}
