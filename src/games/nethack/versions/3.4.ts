import { withLazyTable } from '../../../base/ruleset.ts';
import armor from '../data/3.4/armor.json';
import artifacts from '../data/3.4/artifacts.json';
import enchantable from '../data/3.4/enchantable.json';
import monsterSpells from '../data/3.4/monster-spells.json';
import monsters from '../data/3.4/monsters.json?raw';
import races from '../data/3.4/races.json';
import roles from '../data/3.4/roles.json';
import spells from '../data/3.4/spells.json';
import { enchanting34 } from '../enchanting/versions.ts';
import { heroRules34 } from '../hero-magic/versions.ts';
import { monsterMagic34 } from '../monster-magic/versions.ts';
import type { NetHackRuleset } from '../ruleset.ts';

export const nethack34: NetHackRuleset = {
  id: 'nethack-3.4',
  tables: withLazyTable<NetHackRuleset['tables'], 'monsters'>(
    { roles, races, spells, armor, artifacts, monsterSpells, enchantable },
    'monsters',
    monsters,
  ),
  ...heroRules34,
  monsterMagic: monsterMagic34,
  enchanting: enchanting34,
};
