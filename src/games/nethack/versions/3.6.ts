import { withLazyTable } from '../../../base/ruleset.ts';
import { combat36, heroSpells36 } from '../../hack/index.ts';
import armor from '../data/3.6/armor.json';
import artifacts from '../data/3.6/artifacts.json';
import enchantable from '../data/3.6/enchantable.json';
import monsterSpells from '../data/3.6/monster-spells.json';
import monsters from '../data/3.6/monsters.json?raw';
import races from '../data/3.6/races.json';
import roles from '../data/3.6/roles.json';
import spells from '../data/3.6/spells.json';
import { enchanting36 } from '../enchanting/versions.ts';
import { heroRules36 } from '../hero-magic/versions.ts';
import { monsterMagic36 } from '../monster-magic/versions.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';

export const nethack36: NetHackFightRuleset = {
  id: 'nethack-3.6',
  tables: withLazyTable<NetHackFightRuleset['tables'], 'monsters'>(
    { roles, races, spells, armor, artifacts, monsterSpells, enchantable },
    'monsters',
    monsters,
  ),
  ...heroRules36,
  monsterMagic: monsterMagic36,
  enchanting: enchanting36,
  combat: combat36,
  heroSpells: heroSpells36,
};
