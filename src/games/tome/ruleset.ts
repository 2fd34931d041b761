import blowEffects from './data/blow-effects.json';
import blowMethods from './data/blow-methods.json';
import energy from './data/energy.json';
import monsters from './data/monsters.json';
import powers from './data/powers.json';
import stats from './data/stats.json';
import type {
  BlowEffect,
  BlowMethod,
  EnchantStat,
  Power,
  Race,
  Scroll,
  StatRow,
  TomeRuleset,
} from './types.ts';

/** The races are stored without their keys, which halves the table. A row's place is its index. */
type Row = readonly [
  name: string,
  symbol: string,
  color: string,
  level: number,
  rarity: number,
  exp: number,
  speed: number,
  hitDice: readonly [count: number, sides: number],
  ac: number,
  blows: readonly (readonly [method: string, effect: string, count: number, sides: number])[],
  parts: readonly [weapon: number, torso: number, arms: number, fingers: number, head: number, legs: number],
  spellPercent: number,
  spells: readonly string[],
  flags: readonly string[],
];

// Places, not destructuring: that would go through an iterator for each of some 6,000 arrays at start-up.
function raceOf(row: Row, index: number): Race {
  const parts = row[10];
  return {
    index,
    name: row[0],
    symbol: row[1],
    color: row[2],
    level: row[3],
    rarity: row[4],
    exp: row[5],
    speed: row[6],
    hitDice: { count: row[7][0], sides: row[7][1] },
    ac: row[8],
    blows: row[9].map((blow) => ({
      method: blow[0],
      effect: blow[1],
      dice: { count: blow[2], sides: blow[3] },
    })),
    bodyParts: {
      weapon: parts[0],
      torso: parts[1],
      arms: parts[2],
      fingers: parts[3],
      head: parts[4],
      legs: parts[5],
    },
    spellPercent: row[11],
    spells: row[12],
    flags: row[13],
  };
}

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
    monsters: (monsters as readonly Row[]).map(raceOf),
    blowEffects: blowEffects as readonly BlowEffect[],
    blowMethods: blowMethods as readonly BlowMethod[],
    powers: powers as readonly Power[],
    scrolls: SCROLLS,
    stats: stats as readonly StatRow[],
    energy: energy as readonly number[],
    enchantFailure: {
      bonus: [0, 10, 50, 100, 200, 300, 400, 500, 650, 800, 950, 987, 993, 995, 998, 1000],
      pval: [0, 50, 200, 400, 650, 950, 993, 1000],
    },
  },
};
