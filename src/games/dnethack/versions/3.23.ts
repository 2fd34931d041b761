import { changed } from '../../../base/ruleset.ts';
import clericBlocks from '../data/3.23/cleric-blocks.changes.json';
import monsterSpells from '../data/3.23/monster-spells.json';
import monsters from '../data/3.23/monsters.json';
import otherLists from '../data/3.23/other-lists.json';
import ownLists from '../data/3.23/own-lists.json';
import { HERO_RULES, type OwnHeroRuleset } from '../hero/rules.ts';
import { HERO_TABLES, type OwnHeroTables } from '../hero/tables.ts';
import { MAGIC_3_25 } from '../monster-magic/3.25/magic.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import type { DNetHackTables } from '../tables.ts';
import { dnethackClassic } from './classic.ts';

const old = dnethackClassic.tables;

export const dnethack323: DNetHackRuleset & OwnHeroRuleset = {
  ...HERO_RULES,
  heroBorrowedFrom: 'dnethack-3.25',
  id: 'dnethack-3.23',
  game: 'dnethack',
  tables: {
    monsters,
    monsterSpells,
    mageLists: old.mageLists,
    clericBlocks: changed(old.clericBlocks, clericBlocks),
    otherLists,
    ownLists,
    rainWeapons: [],
    ...HERO_TABLES,
  } as DNetHackTables & OwnHeroTables,
  monsterMagic: {
    ...MAGIC_3_25,
    hasEffects: false,
    effects: {},
    fixed: new Map(),
    facts: {
      ...MAGIC_3_25.facts,
      borrowed: {
        ...MAGIC_3_25.facts.borrowed,
        uselessness: 'spells are useless when they are in dnethack-3.25',
      },
    },
  },
};
