import { BASE_TABLES, baseMonsters } from '../../hack/index.ts';
import enchantable from '../data/3.4/enchantable.json';
import monsterSpells from '../data/3.4/monster-spells.json';
import races from '../data/3.4/races.json';
import roles from '../data/3.4/roles.json';
import { enchanting34 } from '../enchanting/versions.ts';
import { heroRules34 } from '../hero-magic/versions.ts';
import { monsterMagic34 } from '../monster-magic/versions.ts';
import type { NetHackRuleset } from '../ruleset.ts';

export const nethack34: NetHackRuleset = {
  id: 'nethack-3.4',
  tables: {
    roles,
    races,
    spells: BASE_TABLES.spells,
    armor: BASE_TABLES.armor,
    artifacts: BASE_TABLES.artifacts,
    items: BASE_TABLES.items,
    monsterSpells,
    enchantable,
    get monsters() {
      return baseMonsters();
    },
  } as NetHackRuleset['tables'],
  ...heroRules34,
  monsterMagic: monsterMagic34,
  enchanting: enchanting34,
};
