import armor from '../data/3.2/armor.json';
import artifacts from '../data/3.2/artifacts.json';
import roles from '../data/3.2/roles.json';
import spells from '../data/3.2/spells.json';
import { heroRules32 } from '../hero-magic/versions.ts';
import type { NetHackHeroRuleset } from '../ruleset.ts';

export const nethack32: NetHackHeroRuleset = {
  id: 'nethack-3.2',
  tables: { roles, spells, armor, artifacts, races: [] } as NetHackHeroRuleset['tables'],
  ...heroRules32,
};
