import { changed, once } from '../../../base/ruleset.ts';
import armor from '../data/3.6/armor.changes.json';
import artifacts from '../data/3.6/artifacts.changes.json';
import items from '../data/3.6/items.changes.json';
import monsterSpells from '../data/3.6/monster-spells.changes.json';
import monsterChanges from '../data/3.6/monsters.changes.json?raw';
import races from '../data/3.6/races.changes.json';
import roles from '../data/3.6/roles.changes.json';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { tables34 as old } from './3.4.ts';

const monsters = once(() => changed(old.monsters, JSON.parse(monsterChanges)));

export const tables36 = {
  roles: changed(old.roles, roles),
  races: changed(old.races, races),
  spells: old.spells,
  armor: changed(old.armor, armor),
  artifacts: changed(old.artifacts, artifacts),
  items: changed(old.items, items),
  monsterSpells: changed(old.monsterSpells, monsterSpells),
  enchantable: old.enchantable,
  get monsters() {
    return monsters();
  },
} as NetHackFightRuleset['tables'];
