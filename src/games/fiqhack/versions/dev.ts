import { changed, once } from '../../../base/ruleset.ts';
import casters from '../data/dev/casters.json';
import items from '../data/dev/items.changes.json';
import monsterChanges from '../data/dev/monsters.changes.json?raw';
import roles from '../data/dev/roles.json';
import rosters from '../data/dev/rosters.changes.json';
import { energyDev, hitPointsDev } from '../magic/energy-dev.ts';
import { energyCostDev, failPercentDev } from '../magic/failure.ts';
import { rules430 } from '../magic/versions.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackTables } from '../tables.ts';
import { fiqhack430 } from './4.3.0.ts';

const old = fiqhack430.tables;
const monsters = once(() => changed(old.monsters, JSON.parse(monsterChanges)));

export const fiqhackDev: FiqhackRuleset = {
  id: 'fiqhack-dev',
  tables: {
    roles,
    casters,
    spells: changed(old.spells, [{ change: 'create monster', name: 'summoning', effect: 'create monster' }]),
    armor: old.armor,
    artifacts: old.artifacts,
    items: changed(old.items, items),
    get monsters() {
      return monsters();
    },
    rosters: changed(old.rosters, rosters),
  } as FiqhackTables,
  ...rules430,
  failPercent: failPercentDev,
  energyCost: energyCostDev,
  rollsFailure: false,
  magic: 'dev',
  energy: energyDev,
  monstersCon: 14,
  hitPointsAtBirth: hitPointsDev,
  judgesBooks: () => true,
};
