import { changed, once } from '../../../base/ruleset.ts';
import { combat36, heroSpells36 } from '../../hack/index.ts';
import armor from '../data/3.6/armor.changes.json';
import artifacts from '../data/3.6/artifacts.changes.json';
import items from '../data/3.6/items.changes.json';
import monsterSpells from '../data/3.6/monster-spells.changes.json';
import monsterChanges from '../data/3.6/monsters.changes.json?raw';
import races from '../data/3.6/races.changes.json';
import roles from '../data/3.6/roles.changes.json';
import { enchanting36 } from '../enchanting/versions.ts';
import { heroRules36 } from '../hero-magic/versions.ts';
import { monsterMagic36 } from '../monster-magic/versions.ts';
import type { NetHackFightRuleset } from '../ruleset.ts';
import { nethack34 } from './3.4.ts';

const old = nethack34.tables;
const monsters = once(() => changed(old.monsters, JSON.parse(monsterChanges)));

export const nethack36: NetHackFightRuleset = {
  id: 'nethack-3.6',
  tables: {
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
  } as NetHackFightRuleset['tables'],
  ...heroRules36,
  monsterMagic: monsterMagic36,
  enchanting: enchanting36,
  combat: combat36,
  heroSpells: heroSpells36,
};
