import blowEffects from '../data/blow-effects.json';
import blowMethods from '../data/blow-methods.json';
import energy from '../data/energy.json';
import monsterSpells from '../data/monster-spells.json';
import powers from '../data/powers.json';
import stats from '../data/stats.json';
import { storedRaces } from '../race-table.ts';
import type { TomeRuleset } from '../ruleset.ts';
import type { BlowEffect, BlowMethod, EnchantStat, MonsterSpell, Power, Scroll, StatRow } from '../tables.ts';
import { SCHOOL_TABLES } from './2.3-schools.ts';

const tries = (stat: EnchantStat, min = 1, max = min): Scroll['attempts'][number] => ({ stat, min, max });

const SCROLLS: readonly Scroll[] = [
  { name: 'enchant weapon to-hit', aliases: ['to-hit'], item: 'weapon', attempts: [tries('toHit')] },
  {
    name: 'enchant weapon to-dam',
    aliases: ['to-dam', 'enchant weapon to-damage'],
    item: 'weapon',
    attempts: [tries('toDam')],
  },
  { name: 'enchant armour', item: 'armour', attempts: [tries('toAc')] },
  {
    name: '*enchant weapon*',
    aliases: ['star enchant weapon'],
    item: 'weapon',
    attempts: [tries('toHit', 1, 3), tries('toDam', 1, 3)],
  },
  {
    name: '*enchant armour*',
    aliases: ['star enchant armour'],
    item: 'armour',
    attempts: [tries('toAc', 3, 5)],
  },
  { name: 'craftsmanship', item: 'weapon', attempts: [tries('pval')] },
];

/** ToME 2.3.5. */
export const tome23: TomeRuleset = {
  id: 'tome-2.3',
  game: 'tome',
  tables: {
    monsters: storedRaces(),
    blowEffects: blowEffects as readonly BlowEffect[],
    blowMethods: blowMethods as readonly BlowMethod[],
    powers: powers as readonly Power[],
    monsterSpells: monsterSpells as readonly MonsterSpell[],
    scrolls: SCROLLS,
    stats: stats as readonly StatRow[],
    energy: energy as readonly number[],
    ...SCHOOL_TABLES,
    enchantFailure: {
      bonus: [0, 10, 50, 100, 200, 300, 400, 500, 650, 800, 950, 987, 993, 995, 998, 1000],
      pval: [0, 50, 200, 400, 650, 950, 993, 1000],
    },
  },
};
