import { withLazyTable } from '../../../base/ruleset.ts';
import armor from '../data/5.0/armor.json';
import artifacts from '../data/5.0/artifacts.json';
import enchantable from '../data/5.0/enchantable.json';
import monsterSpells from '../data/5.0/monster-spells.json';
import monsters from '../data/5.0/monsters.json?raw';
import races from '../data/5.0/races.json';
import roles from '../data/5.0/roles.json';
import spells from '../data/5.0/spells.json';
import { enchanting50 } from '../enchanting/versions.ts';
import { combat50, heroSpells50 } from '../fight/figures-5.0.ts';
import { heroRules50 } from '../hero-magic/versions.ts';
import { monsterMagic50 } from '../monster-magic/versions.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';

export const nethack50: NetHackFightRuleset = {
  id: 'nethack-5.0',
  tables: withLazyTable<NetHackFightRuleset['tables'], 'monsters'>(
    { roles, races, spells, armor, artifacts, monsterSpells, enchantable },
    'monsters',
    monsters,
  ),
  ...heroRules50,
  monsterMagic: monsterMagic50,
  enchanting: enchanting50,
  combat: combat50,
  heroSpells: heroSpells50,
};
