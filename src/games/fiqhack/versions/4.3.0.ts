import { changed, once } from '../../../base/ruleset.ts';
import { BASE_TABLES, baseMonsters } from '../../hack/index.ts';
import casters from '../data/4.3.0/casters.json';
import monsterChanges from '../data/4.3.0/monsters.changes.json?raw';
import roles from '../data/4.3.0/roles.json';
import rosters from '../data/4.3.0/rosters.json';
import armor from '../data/armor.changes.json';
import artifacts from '../data/artifacts.changes.json';
import items from '../data/items.changes.json';
import spells from '../data/spells.changes.json';
import { rules430 } from '../magic/versions.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackSpecies, FiqhackTables } from '../tables.ts';

const monsters = once(
  () => changed(baseMonsters(), JSON.parse(monsterChanges)) as unknown as FiqhackSpecies[],
);

export const fiqhack430: FiqhackRuleset = {
  id: 'fiqhack-4.3.0',
  tables: {
    roles,
    casters,
    spells: changed(BASE_TABLES.spells, spells),
    armor: changed(BASE_TABLES.armor, armor),
    artifacts: changed(BASE_TABLES.artifacts, artifacts),
    items: changed(BASE_TABLES.items, items),
    get monsters() {
      return monsters();
    },
    rosters,
  } as FiqhackTables,
  ...rules430,
};
