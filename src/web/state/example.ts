import type { Hero } from '../../index.ts';
import type { State } from './schema.ts';

/** What a first visit opens on: a wizard whose armour is getting in the way. */
export const EXAMPLE: State = {
  view: 'spells',
  rules: 'nethack-3.6',
  characters: {
    nethack: {
      hero: {
        role: 'wizard',
        level: 12,
        hp: 74,
        maxEnergy: 96,
        ac: -1,
        luck: 0,
        depth: 30,
        str: 14,
        dex: 15,
        con: 16,
        int: 18,
        wis: 13,
        cha: 10,
        skills: { attack: 'skilled', divination: 'basic', enchantment: 'basic' },
        spells: [
          'force bolt',
          'magic missile',
          'sleep',
          'identify',
          'cone of cold',
          'haste self',
          'magic mapping',
          'finger of death',
        ],
        wearing: [
          '+0 cloak of magic resistance',
          '+0 studded leather armor',
          '+2 orcish helm',
          '+1 iron shoes',
          '+0 small shield',
        ],
        wielding: '+1 quarterstaff',
        carrying: ['+1 elven mithril-coat', '+0 high boots'],
        weapon: { dice: 1, sides: 6, toHit: 1, toDam: 1 },
      },
    },
    tome: {
      hero: {
        level: 30,
        hp: 320,
        baseHp: 240,
        maxMana: 140,
        ac: 60,
        speed: 5,
        luck: 0,
        str: 18,
        cha: 12,
        int: 20,
        wis: 14,
        dex: 18,
        con: 20,
        toDam: 6,
        weapon: { dice: 2, sides: 5, toHit: 8, toDam: 8, blows: 3 },
        symbiosis: 35,
        possession: 30,
      },
    },
  },
  spells: { spell: 'cone of cold', maxFailPercent: 10, keep: [] },
  monster: { name: 'arch-lich', seen: [], rounds: 10, plan: 'wait' },
  enchant: {
    item: 'long sword',
    bonus: 1,
    cursed: false,
    blessing: 'blessed',
    scrolls: 4,
    target: 7,
    stop: 'target',
  },
  tomeEnchant: {
    scroll: 'enchant weapon to-hit',
    stat: 'toHit',
    bonus: 3,
    count: 1,
    traits: [],
    scrolls: 12,
    target: 10,
  },
  tome: { part: 'armour', monster: 'Vampire', against: 0, maxLevel: 40 },
  arena: {},
  compare: { topic: 'spells', onlyDifferences: false, table: 'roles' },
};

/** Whether a hero is still one of the examples. A link may have put its keys in another order. */
export function isExample(hero: Hero): boolean {
  const written = (who: Hero): string =>
    JSON.stringify(Object.entries(who).sort(([a], [b]) => a.localeCompare(b)));
  return Object.values(EXAMPLE.characters).some((one) => written(one.hero) === written(hero));
}
