import armor from '../../nethack/data/3.4/armor.json';
import artifacts from '../../nethack/data/3.4/artifacts.json';
import clericBlocks from '../data/3.23/cleric-blocks.json';
import mageLists from '../data/3.23/mage-lists.json';
import monsterSpells from '../data/3.23/monster-spells.json';
import monsters from '../data/3.23/monsters.json';
import otherLists from '../data/3.23/other-lists.json';
import ownLists from '../data/3.23/own-lists.json';
import { joinLists } from '../monster-magic/casting.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackTables } from '../tables.ts';

export const dnethack323: DNetHackRuleset = {
  id: 'dnethack-3.23',
  game: 'dnethack',
  tables: {
    monsters,
    monsterSpells,
    mageLists,
    clericBlocks,
    otherLists,
    ownLists,
    roles: [],
    rainWeapons: [],
    armor,
    artifacts,
  } as DNetHackTables,
  monsterMagic: { keyedBy: 'id', hasEffects: false, effects: {}, join: joinLists },
};
