import {
  bestCancellation,
  cancellationWithProtection,
  energyCost,
  FAILURE_3_2,
  FAILURE_3_4,
  FAILURE_5_0,
  fullHunger,
  heroFailPercent,
  hungerByInt,
  readingAbility,
} from '../../hack/index.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';
import { energyGain32, energyGain34, energyGain36, energyGain50 } from './energy.ts';

// Each version lists only what it changes in the one before.

type HeroRules = Omit<NetHackHeroRuleset, 'id' | 'tables'>;

export const heroRules32: HeroRules = {
  game: 'nethack',
  failPercent: (caster, spell, terms) => heroFailPercent(FAILURE_3_2, caster, spell, terms),
  energyCost: (_caster, spell) => energyCost(spell),
  hunger: (_caster, spell) => fullHunger(spell),
  // Its draw starts at 0, not 1, which is one more chance in 20.
  readingOdds: (reader, spell) => readingAbility(reader, spell) + 1,
  energyGain: energyGain32,
  magicCancellation: bestCancellation,
};

export const heroRules34: HeroRules = {
  ...heroRules32,
  failPercent: (caster, spell, terms) => heroFailPercent(FAILURE_3_4, caster, spell, terms),
  hunger: hungerByInt,
  readingOdds: readingAbility,
  energyGain: energyGain34,
};

export const heroRules36: HeroRules = {
  ...heroRules34,
  energyGain: energyGain36,
  magicCancellation: cancellationWithProtection,
};

export const heroRules50: HeroRules = {
  ...heroRules36,
  failPercent: (caster, spell, terms) => heroFailPercent(FAILURE_5_0, caster, spell, terms),
  energyGain: energyGain50,
  giftChanges: { archeologist: { searching: 1, stealth: 5, speed: 10 }, valkyrie: { stealth: 3 } },
};
