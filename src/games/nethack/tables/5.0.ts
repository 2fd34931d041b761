import { changed, once } from '../../../base/ruleset.ts';
import armor from '../data/5.0/armor.changes.json';
import artifacts from '../data/5.0/artifacts.changes.json';
import enchantable from '../data/5.0/enchantable.changes.json';
import items from '../data/5.0/items.changes.json';
import monsterSpells from '../data/5.0/monster-spells.changes.json';
import monsterChanges from '../data/5.0/monsters.changes.json?raw';
import roles from '../data/5.0/roles.changes.json';
import spells from '../data/5.0/spells.changes.json';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { tables36 as old } from './3.6.ts';

const monsters = once(() => changed(old.monsters, JSON.parse(monsterChanges)));

export const tables50 = {
  roles: changed(old.roles, roles),
  races: old.races,
  spells: changed(old.spells, spells),
  armor: changed(old.armor, armor),
  artifacts: changed(old.artifacts, artifacts),
  items: changed(old.items, items),
  monsterSpells: changed(old.monsterSpells, monsterSpells),
  enchantable: changed(old.enchantable, enchantable),
  get monsters() {
    return monsters();
  },
} as NetHackFightRuleset['tables'];
