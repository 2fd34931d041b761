import { changed } from '../../../base/ruleset.ts';
import arrowRain from '../data/3.25/arrow-rain.json';
import monsterSpells from '../data/3.25/monster-spells.changes.json';
import monsters from '../data/3.25/monsters.changes.json';
import ownLists from '../data/3.25/own-lists.changes.json';
import { HERO_RULES, type OwnHeroRuleset } from '../hero/rules.ts';
import type { RainCounts } from '../monster-magic/3.25/ground.ts';
import { MAGIC_3_25 } from '../monster-magic/3.25/magic.ts';
import type { DNetHackRuleset } from '../ruleset.ts';
import { dnethack323 } from './3.23.ts';

const old = dnethack323.tables;

/** The game of March 2026. Its general lists are those of 3.23. */
export const dnethack325: DNetHackRuleset & OwnHeroRuleset = {
  ...HERO_RULES,
  id: 'dnethack-3.25',
  game: 'dnethack',
  tables: {
    ...old,
    monsters: changed(old.monsters, monsters),
    monsterSpells: changed(old.monsterSpells, monsterSpells),
    ownLists: changed(old.ownLists, ownLists),
    arrowRain: arrowRain as RainCounts[],
  },
  monsterMagic: MAGIC_3_25,
};
