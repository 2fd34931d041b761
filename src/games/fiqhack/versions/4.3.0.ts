import casters from '../data/4.3.0/casters.json';
import monsters from '../data/4.3.0/monsters.json';
import roles from '../data/4.3.0/roles.json';
import rosters from '../data/4.3.0/rosters.json';
import armor from '../data/armor.json';
import artifacts from '../data/artifacts.json';
import spells from '../data/spells.json';
import { rules430 } from '../magic/versions.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackTables } from '../tables.ts';

export const fiqhack430: FiqhackRuleset = {
  id: 'fiqhack-4.3.0',
  tables: { roles, casters, spells, armor, artifacts, monsters, rosters } as FiqhackTables,
  ...rules430,
};
