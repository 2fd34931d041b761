import { enchanting50 } from '../enchanting/versions.ts';
import { combat50, heroSpells50 } from '../fight/figures-5.0.ts';
import { heroRules50 } from '../hero-magic/versions.ts';
import { monsterMagic50 } from '../monster-magic/versions.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { tables50 } from '../tables/5.0.ts';

export const nethack50: NetHackFightRuleset = {
  id: 'nethack-5.0',
  tables: tables50,
  ...heroRules50,
  monsterMagic: monsterMagic50,
  enchanting: enchanting50,
  combat: combat50,
  heroSpells: heroSpells50,
};
