import { expect, test } from 'vitest';
import { askUnchecked as ask, loadRuleset, openEncounter, resumeEncounter, runJob } from '../../src/index.ts';
import { DUMPS } from '../sheets/fixtures.ts';
import { playAtRandom } from '../support/random-play.ts';
import { example, figuresOf, named, packOf, tablesWith } from './packs.ts';

const witch = { role: 'witch', level: 9, hp: 60, int: 14, wis: 17, dex: 12, maxEnergy: 90 };

test('a new role casts a new spell by the formula, in changed armour', async () => {
  const hero = { ...witch, level: 5, wis: 16, wearing: ['gauntlets of power'] };
  // Chance 88 - 61 for difficulty 2; penalty 2 - 4 for her own spell; 27 x 22 / 15 + 2 is 41.
  const answer = await ask({ ask: 'cast', pack: example, hero, spell: 'Frost Dart' });
  expect(answer).toMatchObject({
    rules: 'nethack-3.6',
    pack: 'Hedge magic',
    failPercent: 59,
    energyCost: 10,
  });
});

test('a new spell strikes as its effect does', async () => {
  const query = { ask: 'strike', pack: example, hero: witch, monster: { name: 'bog lich', hp: 40 } };
  const [dart, cone] = [
    await ask({ ...query, spell: 'frost dart' }),
    await ask({ ...query, spell: 'cone of cold' }),
  ];
  expect(dart.damage).toEqual(cone.damage);
  expect(dart.meanDamage).toBeGreaterThan(10);
  expect((await ask({ ...query, spell: 'frost dart', monster: { name: 'lich', hp: 40 } })).meanDamage).toBe(
    0,
  );
});

test('new armour can be enchanted', async () => {
  const query = { ask: 'enchant', pack: example, scrolls: 5, blessing: 'blessed' };
  const { item: _a, ...circlet } = await ask({ ...query, item: { name: 'thorn circlet' } });
  const { item: _b, ...fedora } = await ask({ ...query, item: { name: 'fedora' } });
  expect(circlet).toEqual(fedora);
});

test("a monster's new spell takes its slots from the old one, and hurts", async () => {
  const monster = { name: 'lich', level: 12 };
  const [before, after] = await Promise.all(
    [undefined, example].map((pack) => ask({ ask: 'pick', rules: '3.6', pack, monster })),
  );
  expect(after.spells['marsh fire']).toBeCloseTo(before.spells['destroy armor'], 12);
  expect(after.spells['destroy armor'] ?? 0).toBe(0);
  const threat = (pack) =>
    ask({ ask: 'threat', rules: '3.6', pack, monster, hero: { hp: 60, level: 9 }, rounds: 10 });
  expect((await threat(example)).death).toBeGreaterThan((await threat(undefined)).death);
});

test('a pack changes no other ruleset, and is the same value each time', async () => {
  const packed = await loadRuleset('nethack-3.6', example);
  expect(await loadRuleset('3.6', example)).toBe(packed);
  expect(named((await loadRuleset('nethack-3.6')).tables.armor, 'gauntlets of power').metallic).toBe(true);
  expect((await loadRuleset('nethack-5.0', example)).id).toBe('nethack-5.0');
  await expect(loadRuleset('tome', example)).rejects.toThrow('cannot change tome-2.3');
});

test('an object that is changed between questions is read again', async () => {
  const pack = packOf('nethack-3.4', { spells: [{ name: 'sleep', level: 2 }] });
  const cost = async () =>
    (await ask({ ask: 'cast', pack, hero: { role: 'wizard', level: 1, int: 18 }, spell: 'sleep' }))
      .energyCost;
  expect(await cost()).toBe(10);
  pack.spells[0].level = 3;
  expect(await cost()).toBe(15);
});

test('a FIQHack roster decides what a monster knows, and removing it gives the random rolls', async () => {
  const knows = async (rosters, name) =>
    (await ask({ ask: 'roster', pack: packOf('fiqhack', { rosters }), monster: { name } })).knows;
  const oneOf = [{ spell: 'dig', weight: 3 }, { spell: 'light' }];
  expect(await knows([{ name: 'Jackals', always: 'sleep', oneOf }], 'jackal')).toMatchObject({
    sleep: 1,
    dig: expect.closeTo(0.75, 12),
    light: 0.25,
  });
  expect((await knows([{ name: 'barrow wight', remove: true }], 'barrow wight')).sleep).toBeLessThan(0.5);
});

test("dNetHack's own lists, mage lists and cleric blocks", async () => {
  const draw = async (tables, monster) =>
    (await ask({ ask: 'pick', pack: packOf('dnethack-spoiler', tables), monster })).spells;
  const ownLists = [{ name: 'lich', kind: 'mage', spells: [{ 'psi bolt': 3 }, { geyser: 1 }], general: [] }];
  expect(await draw({ ownLists }, { name: 'lich' })).toMatchObject({ 'psi bolt': 0.75, geyser: 0.25 });
  const mageLists = [{ name: 'wet', lastDigits: [0, 1], slots: ['geyser'] }];
  expect((await draw({ mageLists }, { name: 'kobold shaman' })).geyser).toBeCloseTo(0.2, 12);
  const { clericBlocks } = await tablesWith('dnethack', {
    clericBlocks: [{ name: 'block 1', entries: { add: 'geyser' } }],
  });
  expect(clericBlocks.slice(0, 3).map(({ firstSlot }) => firstSlot)).toEqual([0, 3, 6]);
});

test("ToME's monsters, powers and tables of numbers", async () => {
  const pack = packOf('tome', {
    powers: [
      {
        name: 'ember',
        tier: 'minor',
        mana: 10,
        shape: 'bolt',
        element: 'fire',
        radius: 0,
        amount: { dice: 2, sides: 5 },
      },
    ],
    monsters: [{ name: 'Ember cat', extends: 'Scrawny cat', hitDice: '3d6', spells: ['ember'] }],
    energy: { 10: 25 },
    stats: { 18: { intMinFail: 0 } },
    enchantFailure: { bonus: { set: { 1: 500 } } },
  });
  const { tables } = await loadRuleset('tome', pack);
  expect(tables.monsters.at(-1)).toMatchObject({
    index: tables.monsters.length - 1,
    hitDice: { count: 3, sides: 6 },
  });
  expect([tables.energy[120], tables.stats[15].stat, tables.stats[15].intMinFail]).toEqual([25, 18, 0]);
  expect(tables.enchantFailure.bonus.slice(0, 3)).toEqual([0, 500, 50]);
  const { powers } = await ask({
    ask: 'powers',
    pack,
    mode: 'minor',
    monster: { name: 'ember cat' },
    hero: { level: 9, symbiosis: 20, int: 18 },
  });
  expect(powers).toMatchObject({ ember: { element: 'fire', minDamage: 2, maxDamage: 10 } });
});

test("a dump is read by the pack only where the game's own tables do not fit it", async () => {
  const read = (text, pack = example) => ask({ ask: 'sheet', rules: 'nethack-5.0', pack, text });
  const { hero, spells } = await read(DUMPS.wizard);
  expect(hero).toEqual((await ask({ ask: 'sheet', text: DUMPS.wizard })).hero);
  expect(spells['force bolt']).toMatchObject({
    failPercent: 0,
    shownFailPercent: 3,
    likelyCause: 'the pack changes the rules',
  });
  const crowned = await read(
    DUMPS.wizard.replace('helm of brilliance', 'thorn circlet'),
    example.replace('leather', 'iron'),
  );
  expect(crowned.hero.wearing).toContain('blessed +1 thorn circlet');
  expect((await read(DUMPS.wizard.replaceAll('Wizard', 'Witch'))).hero.role).toBe('witch');
});

test("a FIQHack monster's new spell hurts as its effect does", async () => {
  const pack = packOf('fiqhack', { spells: [{ name: 'spark', extends: 'magic missile' }] });
  const hero = { role: 'monk', level: 9, hp: 200, ac: 5 };
  const threat = (spell) =>
    ask({ ask: 'threat', pack, hero, monster: { name: 'lich', spells: [spell] }, trials: 50 });
  const spark = await threat('spark');
  expect(spark.meanDamage).toBe((await threat('magic missile')).meanDamage);
  expect(spark.meanDamage).toBeGreaterThan(10);
});

test('compare shows what a pack changes', async () => {
  const { sides, rows } = await ask({ ask: 'compare', rules: 'nethack-3.6', against: [{ pack: example }] });
  expect(sides.map(({ label }) => label)).toEqual(['nethack-3.6', 'Hedge magic']);
  expect(rows).toContainEqual({
    path: ['armor', 'gauntlets of power', 'material'],
    values: ['iron', 'leather'],
    differs: true,
  });
});

const scenario = {
  pack: example,
  distance: 4,
  hero: { ...witch, spells: ['frost dart'] },
  monsters: [{ name: 'bog lich' }],
};

test('an encounter plays under a pack, and its save needs no file', async () => {
  const encounter = await openEncounter(scenario);
  const events = encounter.act({ type: 'cast', name: 'frost dart', direction: 'east' });
  expect(events).toContainEqual(expect.objectContaining({ type: 'cast', spell: 'frost dart' }));
  const resumed = await resumeEncounter(JSON.parse(JSON.stringify(encounter.snapshot())));
  expect(resumed.view()).toEqual(encounter.view());
  await playAtRandom(scenario);
});

test('a job carries its pack to another thread', async () => {
  const query = {
    ask: 'fight',
    pack: example,
    hero: witch,
    monster: { name: 'bog lich' },
    turns: 250,
    trials: 1_100,
  };
  let jobs = 0;
  const run = (job) => {
    jobs++;
    return runJob(structuredClone(job));
  };
  expect(await ask(query, { runner: { threads: 2, run } })).toEqual(await ask(query));
  expect(jobs).toBeGreaterThan(1);
});

test.each(['__proto__', 'constructor', 'toString', '=1+1', '{{x}}'])('%s is only a name', async (name) => {
  const renamed = async (base, tables, query) => {
    const [odd, usual] = await Promise.all(
      [name, 'zzz'].map((one) => figuresOf({ ...query(one), pack: packOf(base, tables(one)) })),
    );
    expect(JSON.parse(JSON.stringify(odd).replaceAll(name, 'zzz'))).toEqual(usual);
  };
  const monsterSpells = (one) => ({
    monsterSpells: [{ name: one, extends: 'fire pillar', list: 'mage', slots: [1, 2] }],
  });
  const lich = { monster: { name: 'lich' } };
  await renamed('nethack-5.0', monsterSpells, () => ({ ask: 'pick', ...lich }));
  await renamed('nethack-5.0', monsterSpells, () => ({
    ask: 'threat',
    ...lich,
    hero: { hp: 30, level: 5 },
    rounds: 3,
  }));
  await renamed('nethack-5.0', monsterSpells, () => ({
    ask: 'fight',
    ...lich,
    hero: { role: 'monk', hp: 30, level: 5 },
    trials: 30,
  }));
  const ownList = (one) => ({
    monsterSpells: [{ name: one, effect: 'geyser' }],
    ownLists: [{ name: 'lich', kind: 'mage', spells: Object.fromEntries([[one, 1]]) }],
  });
  await renamed('dnethack', ownList, () => ({ ask: 'pick', ...lich }));
  const spells = (one) => ({ spells: [{ name: one, extends: 'sleep' }] });
  await renamed('fiqhack', spells, () => ({ ask: 'roster', ...lich }));
  const role = (one) => ({
    roles: [{ name: one, extends: 'monk' }],
    armor: [{ name: one, extends: 'plate mail' }],
  });
  await renamed('nethack', role, (one) => ({
    ask: 'cast',
    hero: { ...witch, role: one, wearing: [one] },
    spell: 'sleep',
    explain: true,
  }));
  expect(Object.keys(Object.prototype)).toEqual([]);
});
