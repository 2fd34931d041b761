import { describe, expect, test } from 'vitest';
import { ask } from '../../src/index.ts';
import { asHtml, DUMPS, sheet } from './fixtures.ts';

const differing = ({ spells }) => Object.keys(spells).filter((name) => spells[name].likelyCause);
const noted = (words) => expect.arrayContaining([expect.stringContaining(words)]);

describe('a dump that names its version', () => {
  test('gives the whole hero, with nothing guessed', async () => {
    const answer = await sheet(DUMPS.wizard);
    expect(answer).toMatchObject({ rules: 'nethack-5.0', assumed: [], notModelled: [] });
    expect(answer.hero).toMatchObject({
      role: 'wizard',
      race: 'elf',
      level: 14,
      hp: 88,
      energy: 97,
      maxEnergy: 142,
      ac: -3,
      depth: 24,
      luck: 3,
      speed: 'fast',
      wielding: '+1 magicbane',
    });
    expect(answer.hero.wearing).toContain('blessed +1 helm of brilliance');
    expect(answer.hero.carrying).toContain('+0 robe');
    expect(answer.hero.spells).toHaveLength(8);
    expect(differing(answer)).toEqual([]);
    expect(answer.spells['magic mapping']).toEqual({ failPercent: 87, energyCost: 25, shownFailPercent: 87 });
    expect(answer.spells.dig).toEqual({ failPercent: 100, energyCost: 25 });
  });

  test('keeps what gear gives out of the properties, so that it can come off', async () => {
    const { hero, rules } = await sheet(DUMPS.wizard);
    expect(hero.properties).not.toContain('magic resistance');
    const bare = await ask({ ask: 'dress', rules, hero, remove: ['cloak', 'magicbane'] });
    expect(bare.properties).not.toContain('magic resistance');
    expect(bare.properties).toContain('fire resistance');
  });

  test("takes cancellation that gear does not explain as the hero's own", async () => {
    const cloakless = DUMPS.wizard
      .replace('magic resistance (being worn)', 'magic resistance')
      .replace('studded leather armor', 'leather jacket');
    expect((await sheet(cloakless)).hero.magicCancellation).toBe(1);
    expect((await sheet(DUMPS.wizard)).hero.magicCancellation).toBeUndefined();
  });

  test('reads the same as HTML', async () => {
    expect(await sheet(asHtml(DUMPS.wizard))).toEqual(await sheet(DUMPS.wizard));
  });

  test('never copies a figure, and says why one differs', async () => {
    const { spells } = await sheet(DUMPS.wizard.replace('87%', '12%'));
    expect(spells['magic mapping']).toMatchObject({
      failPercent: 87,
      shownFailPercent: 12,
      likelyCause: expect.stringContaining('other rules'),
    });
  });

  test('is answered by other rules, without bending the hero to fit them', async () => {
    const [own, older] = [await sheet(DUMPS.wizard), await sheet(DUMPS.wizard, 'nethack-3.6')];
    expect(older.hero).toEqual(own.hero);
    expect(older.spells.sleep.likelyCause).toBe('the text is from nethack-5.0');
    expect(
      (await sheet(DUMPS.wizard.replace('cloak of magic resistance (', 'robe ('), 'nethack-3.2')).notModelled,
    ).toEqual(noted("'robe'"));
  });

  test.each([
    ['3.6.7', 'nethack-3.6', []],
    ['3.7.0-143 Work-in-progress', 'nethack-5.0', noted('nearest to NetHack 3.7.0-143')],
  ])('of version %s is %s', async (version, rules, assumed) => {
    expect(await sheet(DUMPS.wizard.replace('5.0.0', version))).toMatchObject({ rules, assumed });
  });
});

test('a polymorphed hero in 3.4 has her own level and hit points', async () => {
  const answer = await sheet(DUMPS.nao);
  expect(answer).toMatchObject({ rules: 'nethack-3.4', assumed: noted('polymorphed') });
  expect(answer.hero).toMatchObject({
    role: 'caveman',
    race: 'gnome',
    level: 11,
    hp: 94,
    str: 18,
    luck: -6,
    spells: ['force bolt'],
    wearing: ['amulet of reflection', 'blessed +2 ring of protection'],
    carrying: ['+1 club', 'cursed -2 leather armor', 'Heart of Ahriman'],
    properties: ['fire resistance', 'warning of a monster kind', 'teleport control'],
  });
  expect(answer.spells.dig.forgotten).toBe(true);
  expect(differing(answer)).toEqual([]);
});

describe('pasted screens', () => {
  test('are settled by the Fail column: version, helm and skill', async () => {
    const answer = await sheet(DUMPS.screens);
    expect(answer.rules).toBe('nethack-3.6');
    expect(answer.hero).toMatchObject({
      role: 'wizard',
      level: 5,
      skills: { attack: 'skilled', enchantment: 'basic' },
      wearing: ['+0 elven cloak', '+2 helm of brilliance', '+0 leather gloves', '-1 low boots'],
      wielding: 'blessed +1 quarterstaff',
    });
    expect(answer.hero.depth).toBeUndefined();
    expect(differing(answer)).toEqual([]);
    expect(answer.assumed).toEqual(noted("'etched helmet' is the helm of brilliance, by the Fail column"));
    expect(answer.assumed).toEqual(noted('the rank in attack is skilled'));
    expect(answer.notModelled).toEqual(noted("'jade ring', which is not identified"));
  });

  test('give another helm for other figures', async () => {
    expect((await sheet(DUMPS.screens.replace('85%', '92%'))).hero.wearing).toContain('+2 helmet');
  });

  test('show gauntlets of power by a Strength of 25', async () => {
    expect((await sheet(DUMPS.screens.replaceAll('St:11', 'St:25'))).hero.wearing).toContain(
      '+0 gauntlets of power',
    );
  });

  test("without an inventory get the role's first gear, if the figures call for it", async () => {
    const screens = (fail) => `Name Level Category Fail Retention
a - cure sickness 3 healing ${fail}% 91%-100%
Li the Candidate St:14 Dx:16 Co:13 In:8 Wi:18 Ch:9 Neutral
Dlvl:1 $:0 HP:14(14) Pw:5(5) AC:4 Xp:1`;
    // Wis 18 gives 99 - 54 = 45; the penalty is 6, or -14 in a robe.
    expect((await sheet(screens(0))).hero.wearing).toEqual(['robe']);
    expect((await sheet(screens(90))).hero.wearing).toEqual([]);
  });
});

test('a FIQHack dump has Def for armour class, and abilities among its spells', async () => {
  const answer = await sheet(DUMPS.fiqhack);
  expect(answer).toMatchObject({ rules: 'fiqhack-4.3.0', notModelled: noted('leather armor of fire') });
  expect(answer.hero).toMatchObject({
    role: 'knight',
    ac: 4,
    hp: 71,
    depth: 9,
    speed: 'normal',
    spells: ['healing'],
    properties: ['fire resistance'],
  });
  expect(answer.spells.healing).toEqual({ failPercent: 1, energyCost: 5, shownFailPercent: 1 });
  expect(answer.spells).not.toHaveProperty('pray for help');
  const dev = DUMPS.fiqhack.replace('Fail Memory', 'Cost Memory').replace(/(1|98)% /g, '$1pw ');
  expect(await sheet(dev)).toMatchObject({ rules: 'fiqhack-dev', hero: { spells: ['healing'] } });
});

test('a dNetHack dump of 3.23 borrows the casting of 3.25', async () => {
  const answer = await sheet(DUMPS.dnethack);
  expect(answer).toMatchObject({ rules: 'dnethack-3.23', assumed: noted('follow dnethack-3.25') });
  expect(answer.hero).toMatchObject({
    role: 'nobleman',
    race: 'drow',
    wearing: ['+1 leather gloves', '+0 mithril plate mail', '+0 buckler'],
    properties: ['sleep resistance', 'half spell damage'],
  });
  expect(answer.spells['acid splash']).toMatchObject({
    shownFailPercent: 35,
    likelyCause: expect.stringContaining('level 1'),
  });
});

test('a ToME sheet gives stats on the linear scale, and what its questions need', async () => {
  const { rules, hero, spells } = await sheet(DUMPS.tome);
  expect(rules).toBe('tome-2.3');
  expect(hero).toMatchObject({
    role: 'symbiant',
    level: 22,
    hp: 240,
    ac: 13,
    speed: -3,
    depth: 18,
    str: 33,
    wis: 11,
    dex: 18,
    con: 20,
    cha: 40,
    luck: 2,
    symbiosis: 24,
    possession: 0,
    maxMana: 31,
    toDam: 9,
    wearing: ['chain mail', 'soft leather boots'],
    weapon: { dice: 2, sides: 4, toHit: 14, toDam: 15, blows: 3 },
    properties: ['free action', 'fire immunity', 'cold resistance'],
  });
  expect(spells['phase door']).toMatchObject({ shownFailPercent: 44, failPercent: 10, castable: false });
});

test.each([
  ['EvilHack', DUMPS.wizard.replace('NetHack', 'EvilHack'), 'nethack-3.6'],
  ['FuryBand', DUMPS.tome.replace('ToME', 'FuryBand'), 'tome-2.3'],
  ['NetHack 4', DUMPS.fiqhack.replace('Def: 6', 'AC: 4').replace('supernatural/magical ', ''), 'nethack-3.4'],
])('%s is refused by name, unless rules are given', async (name, text, rules) => {
  await expect(sheet(text)).rejects.toMatchObject({
    code: 'unsupported',
    message: expect.stringContaining(name),
  });
  expect(await sheet(text, rules)).toMatchObject({ rules, assumed: noted(name) });
});

test('a hero of one family is refused by the rules of the other', async () => {
  await expect(sheet(DUMPS.tome, 'nethack')).rejects.toMatchObject({ code: 'unsupported' });
  await expect(sheet(DUMPS.wizard, 'tome')).rejects.toMatchObject({ code: 'unsupported' });
});

test.each([
  ['wizard', { ask: 'cast', spell: 'sleep' }],
  ['wizard', { ask: 'threat', monster: { name: 'arch-lich' }, rounds: 2 }],
  ['nao', { ask: 'energy' }],
  ['screens', { ask: 'advise', spell: 'identify', maxFailPercent: 0 }],
  ['fiqhack', { ask: 'read', spell: 'dig' }],
  ['dnethack', { ask: 'threat', rules: 'dnethack-classic', monster: { name: 'lich' }, rounds: 2 }],
  ['tome', { ask: 'melee', monster: { name: 'Death mold' } }],
  ['tome', { ask: 'body', mode: 'possessor', monster: { name: 'Death mold' } }],
])('the hero of %s goes as it is into %j', async (name, query) => {
  const { rules, hero } = await sheet(DUMPS[name]);
  expect(await ask({ rules, hero, ...query })).toMatchObject({ method: 'exact' });
});
