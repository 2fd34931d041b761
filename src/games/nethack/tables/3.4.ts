import { BASE_TABLES, baseMonsters } from '../../hack/index.ts';
import enchantable from '../data/3.4/enchantable.json';
import monsterSpells from '../data/3.4/monster-spells.json';
import races from '../data/3.4/races.json';
import roles from '../data/3.4/roles.json';
import type { NetHackRuleset } from '../ruleset.ts';

export const tables34 = {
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
} as NetHackRuleset['tables'];
