import armor from '../../nethack/data/3.4/armor.json';
import artifacts from '../../nethack/data/3.4/artifacts.json';
import clericBlocks from '../data/classic/cleric-blocks.json';
import mageLists from '../data/classic/mage-lists.json';
import monsterSpells from '../data/classic/monster-spells.json';
import monsters from '../data/classic/monsters.json';
import otherLists from '../data/classic/other-lists.json';
import ownLists from '../data/classic/own-lists.json';
import rainWeapons from '../data/classic/rain-weapons.json';
import roles from '../data/classic/roles.json';
import { joinLists } from '../monster-magic/casting.ts';
import { CLASSIC_EFFECTS } from '../monster-magic/effects/versions.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackTables } from '../tables.ts';

export const dnethackClassic: DNetHackRuleset = {
  id: 'dnethack-classic',
  game: 'dnethack',
  tables: {
    monsters,
    monsterSpells,
    mageLists,
    clericBlocks,
    otherLists,
    ownLists,
    roles,
    rainWeapons,
    armor,
    artifacts,
  } as DNetHackTables,
  monsterMagic: { keyedBy: 'species', hasEffects: true, effects: CLASSIC_EFFECTS, join: joinLists },
};
