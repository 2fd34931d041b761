import { changed } from '../../../base/ruleset.ts';
import { BASE_TABLES } from '../../hack/index.ts';
import armor from '../data/3.2/armor.changes.json';
import artifacts from '../data/3.2/artifacts.changes.json';
import items from '../data/3.2/items.json';
import roles from '../data/3.2/roles.json';
import spells from '../data/3.2/spells.changes.json';
import { heroRules32 } from '../hero-magic/versions.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';

export const nethack32: NetHackHeroRuleset = {
  id: 'nethack-3.2',
  tables: {
    roles,
    spells: changed(BASE_TABLES.spells, spells),
    armor: changed(BASE_TABLES.armor, armor),
    artifacts: changed(BASE_TABLES.artifacts, artifacts),
    items,
    races: [],
  } as NetHackHeroRuleset['tables'],
  ...heroRules32,
};
