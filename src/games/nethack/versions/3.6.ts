import { combat36, heroSpells36 } from '../../hack/index.ts';
import { enchanting36 } from '../enchanting/versions.ts';
import { heroRules36 } from '../hero-magic/versions.ts';
import { monsterMagic36 } from '../monster-magic/versions.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { tables36 } from '../tables/3.6.ts';

export const nethack36: NetHackFightRuleset = {
  id: 'nethack-3.6',
  tables: tables36,
  ...heroRules36,
  monsterMagic: monsterMagic36,
  enchanting: enchanting36,
  combat: combat36,
  heroSpells: heroSpells36,
};
