import { expect, test } from 'vitest';
import { DUMPS, sheet } from './fixtures.ts';

const STATS = 'St:11 Dx:14 Co:12 In:18 Wi:11 Ch:9 Neutral';
const POOLS = '$:0 HP:30(33) Pw:41(52) AC:9 Xp:5';
const STATUS = `Iva the Conjurer ${STATS}\nDlvl:4 ${POOLS}`;

const heroOf = async (text) => (await sheet(text)).hero;

test.each([
  [
    'conditions',
    `Iva the Conjurer ${STATS} S:1200\nDlvl:4 ${POOLS}/188 T:900 Fainting Burdened Stun Blind`,
    'wizard',
  ],
  ['a short second line', `Iva the Conjurer ${STATS}\nDl:4 ${POOLS} Hungry Brd Cnf`, 'wizard'],
  ['three lines', `Iva the Woman-at-arms ${STATS.slice(0, -8)}\nNeutral ${POOLS}\nDlvl:4 T:77`, 'valkyrie'],
  ['a hit point bar', `[Iva the Medica ossium         ] ${STATS}\nDlvl:4 ${POOLS}`, 'healer'],
  ['the bar at low health', `[Iva the Ronin- - - - - - - - -] ${STATS}\nDlvl:4 ${POOLS}`, 'samurai'],
  ['a title that the bar cuts', `[Bartholomew Long the Student o] ${STATS}\nDlvl:4 ${POOLS}`, 'monk'],
  ['a name with a title in it', `Bo the Knight the Cutpurse ${STATS}\nDlvl:4 ${POOLS}`, 'rogue'],
  [
    'a later line that a menu cuts',
    `${STATUS}\nIva the Conjurer St:11 Dx:14 C (end)\nDlvl:4 ${POOLS}`,
    'wizard',
  ],
  [
    'the welcome',
    `Hello Iva! You are a neutral gnomish Cavewoman.\nIva ${STATS}\nDlvl:4 ${POOLS}`,
    'caveman',
  ],
])('status lines with %s', async (_, text, role) => {
  expect(await heroOf(text)).toMatchObject({
    role,
    level: 5,
    hp: 33,
    maxEnergy: 52,
    ac: 9,
    int: 18,
    wis: 11,
    depth: 4,
  });
});

test.each([
  ['an uncursed +0 T-shirt with text "I came - I saw (and left)" (being worn)', '+0 t-shirt'],
  ['a +1 Hawaiian shirt with a tropical fish motif (being worn)', '+1 hawaiian shirt'],
  ['a cursed greased very rusty thoroughly corroded -3 orcish helm (being worn)', 'cursed -3 orcish helm'],
  ['a +0 pair of leather gloves (being worn; slippery)', '+0 leather gloves'],
  ['a +2 gold dragon scale mail (being worn, brightly lit) (40 aum)', '+2 gold dragon scale mail'],
  ['a +0 set of gray dragon scales (embedded in your skin)', '+0 gray dragon scales'],
  ['a +0 robe named not the (+7) one (being worn) (unpaid, 67 zorkmids)', '+0 robe'],
  ['a +0 dwarvish cloak named Magicbane (being worn)', '+0 dwarvish cloak'],
  ['a +0 crystal helmet named The Mitre of Holiness (being worn)', '+0 mitre of holiness'],
  ['an oval amulet named The Eye of the Aethiopica (being worn)', 'eye of the aethiopica'],
  ['a wet towel (being worn)', 'towel'],
  ['a +3 ring of protection (on left claw)', '+3 ring of protection'],
])('%s is worn', async (row, item) => {
  const { hero, notModelled } = await sheet(`Armor\nc - ${row}\n(end)\n${STATUS}`, 'nethack-5.0');
  expect([hero.wearing, notModelled]).toEqual([
    [item],
    /greased|rusty|burnt|proof|fixed/.test(row) ? [expect.stringMatching(/grease, proofing and wear/)] : [],
  ]);
});

test.each([
  ['14 +2 daggers (wielded)', '+2 daggers'],
  ['a +0 athame named Magicbane (weapon in right hand)', '+0 magicbane'],
  ['a +0 runed broadsword named Stormbringer (weapon in hand)', '+0 stormbringer'],
  ['a +0 club named Magicbane (weapon in hand)', '+0 club'],
  ['a +0 staff (weapon in hands)', '+0 quarterstaff'],
  ['a +0 quarterstaff (alternate weapon; not wielded)', undefined],
])('%s is wielded, or not', async (row, item) => {
  expect((await heroOf(`Weapons\na - ${row}\n(end)\n${STATUS}`)).wielding).toBe(item);
});

test('screens may come with the version, and a server may name its variant', async () => {
  const version = 'Unix NetHack Version 3.6.7 - last build Mon Jan 1 10:00:00 2024.';
  expect((await sheet(`${version}\n${STATUS}`)).rules).toBe('nethack-3.6');
  await expect(sheet(DUMPS.nao.replace('\n', '\nPlaying SporkHack 0.7.0\n'))).rejects.toThrow(
    'SporkHack 0.7.0',
  );
});

test('in FIQHack, only immunity is whole', async () => {
  const eaten = DUMPS.fiqhack.replace('  You had fast', '  You were cold resistant.\n$&');
  expect((await heroOf(eaten)).properties).toEqual(['fire resistance', 'partial cold resistance']);
  const monk = `Iva the Novice ${STATS}\nDlvl:4 ${POOLS.replace('AC', 'Def')}`;
  expect((await heroOf(monk)).properties).toContain('partial sleep resistance');
});
