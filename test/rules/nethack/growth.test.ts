import { expect, test } from 'vitest';
import { gainsOf, innateOf, startingSkills } from '../../../src/games/hack/gifts.ts';
import { hpGain } from '../../../src/games/hack/roles.ts';
import { monstersCreated, speciesSuiting, usualPet } from '../../../src/games/hack/species.ts';
import { energyGain, nethack32, nethack34, nethack36, nethack50 } from '../../../src/games/nethack/index.ts';
import { underScript } from '../../support/scripted.ts';

// The tables of attrib.c.
const GAINS_3_6 = {
  archeologist: 'stealth 1, speed 1, searching 10',
  barbarian: 'poison resistance 1, speed 7, stealth 15',
  caveman: 'speed 7, warning 15',
  healer: 'poison resistance 1, warning 15',
  knight: 'speed 7',
  monk:
    'speed 1, sleep resistance 1, see invisible 1, poison resistance 3, stealth 5, warning 7, searching 9, ' +
    'fire resistance 11, cold resistance 13, shock resistance 15, teleport control 17',
  priest: 'warning 15, fire resistance 20',
  ranger: 'searching 1, stealth 7, see invisible 15',
  rogue: 'stealth 1, searching 10',
  samurai: 'speed 1, stealth 15',
  tourist: 'searching 10, poison resistance 20',
  valkyrie: 'cold resistance 1, stealth 1, speed 7',
  wizard: 'warning 15, teleport control 17',
  dwarf: 'infravision 1',
  elf: 'infravision 1, sleep resistance 4',
  gnome: 'infravision 1',
  orc: 'infravision 1, poison resistance 1',
};
const GAINS_5_0 = {
  ...GAINS_3_6,
  archeologist: 'searching 1, stealth 5, speed 10',
  valkyrie: 'cold resistance 1, stealth 3, speed 7',
};

test.each([
  ['3.6', nethack36, GAINS_3_6],
  ['5.0', nethack50, GAINS_5_0],
])('roles and races gain their properties at the levels of %s', (_, rules, table) => {
  for (const [name, gains] of Object.entries(table)) {
    const found = gainsOf(rules, name).map((gain) => gain.join(' '));
    expect(found.sort(), name).toEqual(gains.split(', ').sort());
  }
});

test('a property comes at its level, and not before', () => {
  const elf = (level) => innateOf(nethack36, { role: 'wizard', race: 'elf', level });
  expect([elf(3), elf(4)]).toEqual([['infravision'], ['infravision', 'sleep resistance']]);
});

test("a role's starting schools are its table's, or else NetHack's", () => {
  expect(startingSkills({ name: 'wizard' })).toEqual({ attack: 'basic', enchantment: 'basic' });
  expect(startingSkills({ name: 'wizard', startsBasicIn: ['escape'] })).toEqual({ escape: 'basic' });
});

// newhp in attrib.c.
const growing = (low, high) => ({ hp: { low, high } });
const role = {
  name: 'made up',
  cutoffLevel: 12,
  ...growing({ fixed: 20, random: 6 }, { fixed: 30, random: 0 }),
};
const race = { name: 'made up', ...growing({ fixed: 3, random: 4 }, { fixed: 5, random: 0 }) };
const hp = (script, hero) =>
  underScript(script, (dice) => hpGain(dice, { role, level: 12, con: 10, ...hero }));

test.each([
  ['below the cutoff, role and race both roll', '1d6=5, 1d4=2', { race, level: 11 }, 30],
  ['from it, they give their fixed parts', '', { race }, 35],
  ['a human rolls 1d2', '1d6=5, 1d2=2', { level: 11 }, 27],
  ['a role with no table rolls 1d8 below level 10', '1d8=5, 1d2=1', { role: {}, level: 9 }, 6],
  ['and then gives 1', '', { role: {}, level: 10 }, 2],
  ['no level gives less than 1', '', { role: {}, con: 3 }, 1],
])('hit points: %s', (_, script, hero, gain) => expect(hp(script, hero)).toBe(gain));

test('Constitution adds from -2 to 4 hit points a level', () => {
  const bonuses = [3, 4, 6, 7, 14, 15, 16, 17, 18, 19, 25].map((con) => hp('', { con }) - 31);
  expect(bonuses).toEqual([-2, -1, -1, 0, 0, 1, 1, 2, 3, 4, 4]);
});

// newpw in exper.c.
const [wizard, dwarf] = [
  { role: 'wizard', race: 'human', wis: 11 },
  { role: 'valkyrie', race: 'dwarf', wis: 6, level: 1 },
];
test.each([
  ['3.2 draws up to half of Wisdom', nethack32, { role: 'wizard', wis: 11, level: 1 }, '0..5=3', 10],
  ['a wizard draws more below level 12', nethack36, { ...wizard, level: 11 }, '0..6=3', 10],
  ['and more still from there', nethack36, { ...wizard, level: 12 }, '0..7=3', 10],
  ['a dwarf of 3.4 can gain nothing', nethack34, dwarf, '0..3=0', 0],
  ['in 3.6 at least 1', nethack36, dwarf, '0..3=0', 1],
  ['5.0 gives in full up to level 30', nethack50, { ...wizard, level: 29 }, '0..7=3', 10],
  ['and then 4', nethack50, { ...wizard, level: 30, maxEnergy: 199 }, '0..7=3', 4],
  ['less 1 for each 200', nethack50, { ...wizard, level: 30, maxEnergy: 200 }, '0..7=3', 3],
  ['but never 0', nethack50, { ...wizard, level: 30, maxEnergy: 900 }, '0..7=3', 1],
])('energy: %s', (_, rules, hero, script, gain) => {
  expect(underScript(script, (dice) => energyGain(dice, rules, hero))).toBe(gain);
});

// seffects in read.c, pet_type in dog.c and rndmonst in makemon.c.
test('create monster brings 1d4 more, one time in 73', () => {
  const brought = ['1 in 73: no', '1 in 73: yes, 1d4=3'].map((script) =>
    underScript(script, monstersCreated),
  );
  expect(brought).toEqual([1, 4]);
});

test('a role with no usual pet draws one', () => {
  expect(underScript('', (dice) => usualPet(dice, 'knight'))).toBe('pony');
  expect(underScript('one of 2: kitten', (dice) => usualPet(dice, 'rogue'))).toBe('kitten');
});

test('a random monster is from a sixth of the depth to the mean of depth and level', () => {
  const all = Array.from({ length: 30 }, (_, difficulty) => ({ difficulty, frequency: 1, flags: [] }));
  const span = (...how) => [0, -1].map((at) => speciesSuiting(all, ...how).at(at).difficulty);
  expect(span({ depth: 12, level: 9 })).toEqual([2, 10]);
  expect(span({ depth: 11, level: 9 }, 3)).toEqual([1, 13]);
});

test('Gehennom bars the lawful, and has monsters of its own', () => {
  const all = [
    { name: 'lawful', alignment: 1 },
    { name: 'neutral' },
    { name: 'never met', frequency: 0 },
    ...['unique', 'notRandom', 'notInGehennom', 'gehennomOnly'].map((name) => ({ name, flags: [name] })),
  ].map((species) => ({ frequency: 1, alignment: 0, flags: [], ...species }));
  const met = (gehennom) => speciesSuiting(all, { depth: 1, level: 1, gehennom }).map(({ name }) => name);
  expect(met(false)).toEqual(['lawful', 'neutral', 'notInGehennom']);
  expect(met(true)).toEqual(['neutral', 'gehennomOnly']);
});
