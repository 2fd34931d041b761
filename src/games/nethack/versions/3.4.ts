import { enchanting34 } from '../enchanting/versions.ts';
import { heroRules34 } from '../hero-magic/versions.ts';
import { monsterMagic34 } from '../monster-magic/versions.ts';
import type { NetHackRuleset } from '../ruleset.ts';
import { tables34 } from '../tables/3.4.ts';

export const nethack34: NetHackRuleset = {
  id: 'nethack-3.4',
  tables: tables34,
  ...heroRules34,
  monsterMagic: monsterMagic34,
  enchanting: enchanting34,
};
