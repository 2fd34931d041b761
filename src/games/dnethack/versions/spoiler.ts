import { changed } from '../../../base/ruleset.ts';
import mageLists from '../data/spoiler/mage-lists.changes.json';
import { INTENDED_EFFECTS } from '../monster-magic/effects/versions.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackTables } from '../tables.ts';
import { dnethackClassic as classic } from './classic.ts';

/** The wiki's page on monster spell lists as written, with classic for all that it leaves unsaid. */
export const dnethackSpoiler: DNetHackRuleset = {
  ...classic,
  id: 'dnethack-spoiler',
  tables: { ...classic.tables, mageLists: changed(classic.tables.mageLists, mageLists) } as DNetHackTables,
  monsterMagic: {
    ...classic.monsterMagic,
    keyedBy: 'id',
    effects: { ...classic.monsterMagic.effects, ...INTENDED_EFFECTS },
  },
};
