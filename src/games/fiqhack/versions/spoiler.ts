import { energyOnWiki } from '../magic/energy.ts';
import type { FiqhackRuleset } from '../ruleset.ts';
import { fiqhack430 } from './4.3.0.ts';

/** NetHackWiki's page on FIQHack's monster spellcasting, as written. */
export const fiqhackSpoiler: FiqhackRuleset = {
  ...fiqhack430,
  id: 'fiqhack-spoiler',
  tables: {
    ...fiqhack430.tables,
    rosters: [...fiqhack430.tables.rosters, { name: 'nurse', always: ['healing', 'extra healing'] }],
  },
  energy: energyOnWiki,
  magic: 'spoiler',
  // The page adds the spell's level where the game takes it away.
  learningOdds: (spell, rank) => 2 + spell.level + rank,
};
