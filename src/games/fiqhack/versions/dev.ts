import type { Spell } from '../../hack/index.ts';
import armor from '../data/armor.json';
import artifacts from '../data/artifacts.json';
import casters from '../data/dev/casters.json';
import monsters from '../data/dev/monsters.json';
import roles from '../data/dev/roles.json';
import rosters from '../data/dev/rosters.json';
import spells430 from '../data/spells.json';
import { energyDev } from '../magic/energy-dev.ts';
import { energyCostDev, failPercentDev } from '../magic/failure.ts';
import { rules430 } from '../magic/versions.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import type { FiqhackTables } from '../tables.ts';

const spells: readonly Spell[] = (spells430 as Spell[]).map((spell) =>
  spell.name === 'create monster' ? { ...spell, name: 'summoning' } : spell,
);

export const fiqhackDev: FiqhackRuleset = {
  id: 'fiqhack-dev',
  tables: { roles, casters, spells, armor, artifacts, monsters, rosters } as FiqhackTables,
  ...rules430,
  failPercent: failPercentDev,
  energyCost: energyCostDev,
  rollsFailure: false,
  energy: energyDev,
  judgesBooks: () => true,
};
