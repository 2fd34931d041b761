import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { readTomeSheet } from '../../src/readers/sheet/tome.ts';
import { DUMPS, sheet } from './fixtures.ts';

const cases = readFileSync(new URL('../fixtures/tome-and-killers.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const textOf = (id) => cases.find((one) => one.id === id).query.text;
const heroOf = async (text) => (await sheet(text)).hero;
const noted = (words) => expect.arrayContaining([expect.stringContaining(words)]);

test.each(cases)('$id', async ({ query, expect: expected }) => {
  expect(await ask(query).catch((error) => ({ error }))).toMatchObject(expected);
});

test.each([
  ['Imm Acid  : ..*...', ['acid immunity']],
  ['Imm Elec  : .....+', ['shock immunity']],
  ['Res Cold  : +.*...', ['cold immunity']],
  ['Imm Neth  : ..*...', ['nether immunity']],
  ['Imm Fire  : ......', []],
  ['Sens Fire : .....+      Res Sound : +.....', ['fire vulnerability', 'sound resistance']],
])('the row %j gives %j', async (row, properties) => {
  expect(await heroOf(textOf('immunity-1').replace(/Imm Fire.*/, row))).toMatchObject({ properties });
});

test.each([
  ['a Grey mold Pip the Bold (12 hp) {cursed}', 'Grey mold'],
  ['an Ochre jelly named Mr. (Odd) (12 hp)', 'Ochre jelly'],
  ['a Dusk mold named Pip (12 hp)', 'Dusk mold'],
])('%j is worn', async (row, name) => {
  expect((await heroOf(DUMPS.tome.replace('a Grey mold (12 hp)', row))).symbiote).toEqual({ name, hp: 12 });
});

test('a symbiote in the pack is not worn, and one that is worn takes blows in a fight', async () => {
  const packed = DUMPS.tome
    .replace('z) a Grey mold (12 hp)', '')
    .replace('a Steel Helm', 'a Grey mold (12 hp)');
  expect((await heroOf(packed)).symbiote).toBeUndefined();
  const { rules, hero } = await sheet(DUMPS.tome);
  const fight = await ask({
    ask: 'fight',
    rules,
    hero,
    monster: { name: 'Stone giant' },
    turns: 10,
    trials: 50,
    seed: 1,
  });
  expect(JSON.stringify(fight)).toContain('symbioteLost');
});

test('hit points, mana and sanity are as now, and a dead hero starts whole', async () => {
  expect(await heroOf(DUMPS.tome)).toMatchObject({ hp: 240, currentHp: 100, energy: 10, sanity: 110 });
  expect(await heroOf(textOf('oldtome-1'))).toMatchObject({ hp: 210, currentHp: 180, energy: 6 });
  const dead = await sheet(DUMPS.tome.replace('100/', '-12/'));
  expect(dead.hero.currentHp).toBeUndefined();
  expect(dead).toMatchObject({ hero: { hp: 240, sanity: 115 }, assumed: noted('dead') });
});

test('an old sheet shows no speed, so it comes from the equipment', async () => {
  const boots =
    'x) a Pair of Boots [2,+0] (+9)\n It increases your speed by 9. It increases your attack speed by 1.';
  const answer = await sheet(textOf('oldtome-1').replace('(+0,+0)', `(+0,+0)\n${boots}`));
  expect(answer).toMatchObject({ hero: { speed: 9 }, assumed: noted('speed is 9') });
});

test.each([DUMPS.tome, textOf('tome24-1')])('a possessed body is named', async (text) => {
  const answer = await sheet(text.replace(/Body {2}: Player {5}/, 'Body  : Stone giant'));
  expect(answer.assumed).toEqual(noted("the body of 'Stone giant'"));
});

test("a skill that is written '%s' is named by those under it", async () => {
  const rows = ' - %s 30.000 [0.800]\n - %s 20.000 [0.800]\n . Axe-mastery 01.000 [0.400]\n . Stealth';
  expect((await heroOf(textOf('tome24-1').replace(' . Stealth', rows))).skills).toMatchObject({
    combat: 30,
    weaponmastery: 20,
  });
});

test.each([
  ['quoted', (text) => text.replace(/^/gm, '> > ')],
  ['indented in a forum', (text) => `Help!\n[code]${text.replace(/^/gm, '\t')}[/code]`],
  ...[30, 50, 72].map((width) => [
    `wrapped at ${width}`,
    (text) => text.replace(new RegExp(`(.{1,${width}})(?: +|$)`, 'gm'), '$1\n'),
  ]),
])('a sheet that is %s gives the same hero', async (_, change) => {
  for (const text of [DUMPS.tome, textOf('oldtome-1'), textOf('tome24-1')])
    expect(await heroOf(change(text))).toEqual(await heroOf(text));
});

test.each([
  DUMPS.tome + textOf('tome24-1'),
  DUMPS.tome + textOf('immunity-1').replace(/.*Character Sheet.*/, ''),
  DUMPS.wizard + DUMPS.tome,
])('two characters are never blended', async (text) => {
  await expect(sheet(text)).rejects.toThrow('one at a time');
});

test.each(['Angband 3.0.6', 'PernAngband', 'ToME 3.0.0alpha19'])('%s is refused by name', async (name) => {
  const text = textOf('forebear-1').replace('PernAngband 5.1.0', name);
  await expect(sheet(text)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining(name),
  });
});

test('what is not understood, or does not add up, is told', async () => {
  expect(await readTomeSheet(DUMPS.tome)).toMatchObject({ unread: [], warnings: [] });
  const odd = DUMPS.tome
    .replace('m) a', 'b) a Whip (1d6)\nm) a')
    .replace('[14,', '[4,')
    .replace('Res Cold', 'Res Time');
  expect(await readTomeSheet(odd)).toMatchObject({
    unread: ['b) a Whip (1d6)', 'Res Time : +...............'],
    warnings: noted('base armour class is 15'),
  });
  expect((await readTomeSheet(textOf('tome24-1'))).warnings).toEqual(noted('resists nothing'));
});

test('a later sheet without the symbiote takes it off the hero that it updates', async () => {
  const before = { ...(await heroOf(DUMPS.tome)), savingThrow: 40 };
  const { hero } = await ask({ ask: 'sheet', hero: before, text: DUMPS.tome.replace(/z\) .*/, '') });
  expect(hero.savingThrow).toBe(40);
  expect(hero.symbiote).toBeUndefined();
});

const PRIEST = DUMPS.tome
  .replace('God   : Nobody       ', 'God   : Manwe Sulimo ')
  .replace('Sanity          110/   115', '$&\n Piety                 900')
  .replace(' - Monster-lore', ' - Prayer   12.500 [0.750]\n . Void   03.000 [0.100]\n$&')
  .replace('  [Character Equipment]', 'Abilities\n * Perfect casting\n\n$&')
  .replace(
    /^a\) a Mace of Frost.*/m,
    `$&
    It increases your spell power by 2.  It increases your mana capacity by 40%.
    It does extra damage from fire and frost.  It is a great bane of undead.
    It has been blessed by the gods.
d) a Drum (+1)`,
  )
  .replace(
    'a) a Steel Helm [6,+0]',
    `a) 2 Fireproof Holy Tomes of Manwe Sulimo {@m1}
b) a Spellbook of Fireflash
c) a Tome of Riddles
d) 3 Misty Potions of Cure Critical Wounds {10% off}
e) a Scroll titled "ab of cd" of Phase Door
f) 2 Pink Potions

  [Home Inventory - Bree ]

a) a Tome of the Mind
b) a Potion of Life`,
  )
  .concat("\nb) Manwe's Blessing    Manwe Sulimo        14   35  90% dur 49+d40\n");

test('a caster has the god, books, potions, scrolls and slays of the sheet', async () => {
  const { hero, spells, notModelled, warnings } = await sheet(PRIEST);
  expect(hero).toMatchObject({
    god: 'manwe',
    piety: 900,
    spellBonus: 2,
    manaBonus: 2,
    wielding: 'blessed mace',
    slays: ['kill undead', 'fire brand', 'cold brand'],
    skillGains: { prayer: 0.75, combat: 0.8 },
    carrying: ['3 potions of cure critical wounds', 'scroll of phase door'],
    properties: expect.arrayContaining(['perfect casting']),
  });
  expect(hero.spells.join()).toBe(
    "manwe's blessing,wind shield,manwe's call,avatar,fireflash,stop singing(i),holding pattern(i),phase door",
  );
  expect(spells["manwe's blessing"]).toMatchObject({ shownFailPercent: 90, energyCost: 36 });
  expect(warnings).toEqual(noted("manwe's blessing (90% there"));
  for (const unknown of ['Tome of Riddles', "skill 'void'"]) expect(notModelled).toEqual(noted(unknown));
});

test('a later sheet without them takes the god and the pack off the hero that it updates', async () => {
  const { hero } = await ask({ ask: 'sheet', text: DUMPS.tome, hero: await heroOf(PRIEST) });
  expect(hero).toEqual(await heroOf(DUMPS.tome));
});
