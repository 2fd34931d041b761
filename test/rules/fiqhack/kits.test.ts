import { expect, test } from 'vitest';
import { solve } from '../../../src/chance/index.ts';
import { levelHere } from '../../../src/games/fiqhack/birth.ts';
import { KITS_4_3_0, KITS_DEV, rollBook } from '../../../src/games/fiqhack/fight/kits.ts';
import { brand } from '../../../src/games/fiqhack/fight/melee/brands.ts';
import { fiqhack430, fiqhackDev } from '../../../src/games/fiqhack/index.ts';
import { itemOf } from '../../../src/games/hack/index.ts';
import { underScript } from '../../support/scripted.ts';

const species = (name, { tables } = fiqhack430) => tables.monsters.find((one) => one.name === name);

/** The odds of the item that a part gives a monster who is sure to get one. */
function odds(part, difficulty) {
  const birth = { species: { ...species('soldier'), difficulty }, level: 100 };
  return solve((dice) => {
    let item = 'nothing';
    const kit = { dice, birth, deal: (one) => (typeof one === 'function' ? one(kit) : (item = one)) };
    kit.deal(part);
    return item;
  }).toJSON();
}

const NO_RARE = (14 / 15) * (19 / 20) * (24 / 25) * (29 / 30);

// biome-ignore format: a table
test.each([
  [KITS_4_3_0.offensive, 3, 'wand of create monster', 1 / 8],
  [KITS_4_3_0.offensive, 4, 'wand of slow monster', 1 / 15],
  [KITS_4_3_0.offensive, 4, 'wand of magic missile', 14 / 15 / 9],
  [KITS_4_3_0.offensive, 5, 'scroll of stinking cloud', 14 / 15 / 20],
  [KITS_4_3_0.offensive, 6, 'wand of cancellation', ((14 / 15) * (19 / 20)) / 25],
  [KITS_4_3_0.offensive, 7, 'wand of sleep', (2 * NO_RARE) / 13],
  [KITS_4_3_0.offensive, 8, 'wand of death', NO_RARE / 35],
  [KITS_DEV.offensive, 3, 'wand of summoning', 1 / 32],
  [KITS_DEV.offensive, 4, 'wand of sleep', (2 * 14) / 15 / 9],
  [KITS_4_3_0.defensive, 3, 'scroll of genocide', 1 / 30],
  [KITS_4_3_0.defensive, 4, 'wand of create monster', 29 / 30 / 9 / 9],
  [KITS_4_3_0.defensive, 7, 'wand of teleportation', (2 * 29) / 30 / 10 / 3],
  [KITS_DEV.defensive, 9, 'wand of summoning', (2 * 29) / 30 / 11 / 4],
  [KITS_4_3_0.miscellaneous, 20, 'wand of polymorph', 1 / 90],
  [KITS_4_3_0.miscellaneous, 20, 'amulet of life saving', 29 / 30 / 40],
  [KITS_4_3_0.miscellaneous, 20, 'wand of make invisible', ((29 / 30) * (39 / 40)) / 18],
  [KITS_4_3_0.miscellaneous, 20, 'wand of speed monster', ((29 / 30) * (39 / 40)) / 18],
])('random item %#', (part, difficulty, item, chance) => {
  expect(odds(part, difficulty)[item]).toBeCloseTo(chance, 12);
});

test("one rolled spell in 20 brings its book, and a demon's is never blessed", () => {
  const book = (name) =>
    underScript('1 in 20: yes, 1 in 17: yes, 1 in 2: yes', (dice) =>
      rollBook(dice, fiqhack430, species(name), { name: 'sleep' }),
    );
  expect([book('lich'), book('vrock')]).toMatchObject([
    [{ type: { spell: 'sleep' }, blessing: 'blessed' }],
    [{ blessing: 'cursed' }],
  ]);
});

test.each([
  ['mace', '11 in 100: yes, 0..13=4', 'nasty'],
  ['mace', '11 in 100: yes, 0..13=6', undefined],
  ['arrow', '11 in 100: yes, one of 5: detonation', 'detonation'],
  ['helmet', '', undefined],
])('assign_oprops: a %s at depth 20, %s', (name, script, wanted) => {
  const item = itemOf(fiqhack430, name, '');
  underScript(script, (dice) => brand(dice, item, { hero: { depth: 20 } }));
  expect(item.brand).toBe(wanted);
});

test.each([
  ['lich', 10, 10],
  ['lich', 21, 13],
  ['stone golem', 24, 16],
  ['Orcus', 1, 30],
])('adj_lev: a %s at depth %i is level %i', (name, depth, level) => {
  expect(levelHere(species(name), depth)).toBe(level);
});

// At Con 14 a soldier ant's rate is 5, so level 3 comes to 4 + 7 + 8.
test.each([
  ['soldier ant', 3, '1d9=9', 24],
  ['newt', 0, '', 4],
  ['stone golem', 14, '', 60],
])("dev's initialize_mon_hp: a %s of level %i", (name, level, script, hp) => {
  const made = (dice) => fiqhackDev.hitPointsAtBirth(dice, species(name, fiqhackDev), level, fiqhackDev);
  expect(underScript(script, made)).toBe(hp);
});
