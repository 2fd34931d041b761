import { describe, expect, test } from 'vitest';
import { seededDice } from '../../src/chance/index.ts';
import { tome23 } from '../../src/games/tome/index.ts';
import { castInFight } from '../../src/games/tome/monster-magic/in-fight.ts';
import { worstTurn } from '../../src/games/tome/monster-magic/worst-turn.ts';
import tokens from '../../src/games/tome/race-file/data/tokens.json';
import { ask } from '../../src/index.ts';
import { raceThreatInWords, worstTurnInWords } from '../../src/present/monster-magic.ts';
import { scene } from '../rules/tome/scene.ts';

const { monsters, monsterSpells } = tome23.tables;
const rules = 'tome';
const record = (spells, more = '') =>
  `N:1:Warlock\nI:110:30d10:20:10:0\nW:30:1:0:1\nF:FORCE_MAXHP\nS:1_IN_1 | ${spells}\n${more}`;
const threat = (spells, hero, more = {}) =>
  ask({
    ask: 'threat',
    rules,
    races: record(spells),
    monster: { index: 1 },
    hero: { savingThrow: 0, ...hero },
    ...more,
  });

describe('every spell flag', () => {
  test('of the races, and of a race file, has its record', () => {
    const names = monsterSpells.map(({ name }) => name);
    expect(Object.values(tokens.spells)).toEqual(names);
    expect(names).toEqual(expect.arrayContaining([...new Set(monsters.flatMap(({ spells }) => spells))]));
  });

  test('changes a fight or is named in its notes, except the three that do nothing in the game', async () => {
    const idle = [];
    for (const spell of monsterSpells) {
      const { fight, monster } = await scene(
        { east: 3, hp: 150, level: 50, maxHp: 300 },
        { savingThrow: 0, depth: 60, maxMana: 50, sanity: 500 },
        { others: [9] },
      );
      const events = [];
      monster.race = { ...monster.race, symbol: 'o' };
      fight.emit = ({ type }) => events.push(type);
      fight.dice = seededDice(1);
      castInFight(tome23, fight, monster, spell);
      if (events.length === 1) idle.push(spell.name);
    }
    expect(idle).toEqual(['multiply', 'poison bolt', 'raise the dead']);
  });
});

describe('what we do not know', () => {
  const races = record('BR_GLOOM | MISSILE', 'F:GLOWS');
  const sides = { rules, races, monster: { index: 1 }, hero: { hp: 30 } };

  test.each([['pick'], ['threat'], ['fight', { trials: 2 }]])('is named by %s', async (question, more) => {
    const answer = await ask({ ask: question, ...sides, ...more });
    expect(answer.notModelled).toContain(
      "what Warlock does with 'BR_GLOOM' and 'GLOWS', which we do not know",
    );
    expect(answer.deadlyLeftOut).toContain('unknown spells and flags');
  });

  test('makes the headline "at least"', async () => {
    for (const hp of [30, 3000]) {
      const answer = await ask({ ask: 'threat', ...sides, hero: { hp } });
      expect(raceThreatInWords(answer)).toMatch(/at least.*unknown spells and flags/);
      expect(worstTurnInWords(answer)[0]).toMatch(/unknown spells and flags/);
    }
  });

  test('is named when it is summoned', async () => {
    const both = `${record('S_MONSTER').replace('W:30:1', 'W:30:0')}\nN:2:Imp\nI:110:1d1:20:1:0\nW:1:1:0:1\nF:GLOWS`;
    const answer = await ask({ ask: 'fight', ...sides, races: both, setting: 'natural', trials: 5 });
    expect(answer.deadlyLeftOut).toContain('unknown spells and flags');
  });
});

describe('a pack', () => {
  const asked = (tables) => {
    const pack = { version: 1, name: 'mine', extends: 'tome-2.3', ...tables };
    return ask({ ask: 'pick', pack, monster: { name: 'Drolem' } });
  };
  const drolemWith = (spell) => ({ monsters: [{ name: 'Drolem', spells: [spell] }] });

  test('adds a spell for a monster', async () => {
    const spell = { extends: 'breathe fire', element: 'nether', amount: { cap: 77 } };
    const answer = await asked({
      monsterSpells: [{ name: 'breathe gloom', ...spell }],
      ...drolemWith('breathe gloom'),
    });
    expect(answer.effects).toMatchObject({ 'breathe gloom': { element: 'nether', harm: { max: 77 } } });
  });

  test('has a power named that no monster spell describes', async () => {
    const answer = await asked({
      powers: [{ name: 'gloom', extends: 'breathe fire' }],
      ...drolemWith('gloom'),
    });
    expect(answer.notModelled).toContainEqual(expect.stringContaining("'gloom', which we do not know"));
  });

  test('is refused a bolt of no element', async () => {
    const spell = { kinds: ['attack'], effect: 'bolt', amount: { base: 1 } };
    await expect(asked({ monsterSpells: [{ name: 'dart', ...spell }] })).rejects.toThrow(/needs 'element'/);
  });
});

describe('threat', () => {
  test('the hero lives at 0 hit points', async () => {
    const breath = (hp) => threat('BR_MANA', { hp }, { rounds: 1 });
    expect([(await breath(100)).death, (await breath(99)).death]).toEqual([0, 0.85]);
  });

  test('solved and rolled agree, with both pools and the hand of doom in play', async () => {
    const spells = 'HAND_DOOM | MIND_BLAST | BRAIN_SMASH | BR_NEXU | BO_ICEE | S_KIN';
    const hero = { hp: 500, sanity: 40, savingThrow: 30 };
    const exact = await threat(spells, hero, { rounds: 15 });
    const rolled = await threat(spells, hero, { rounds: 15, trials: 4000 });
    const near = (a, b, error) => expect(Math.abs(a - b)).toBeLessThan(4 * error);
    near(exact.meanDamage, rolled.meanDamage, rolled.standardErrors.meanDamage);
    near(exact.meanSanityLoss, rolled.meanSanityLoss, 0.32);
    for (const key of ['deathByRound', 'deathByCause', 'afflictions'])
      for (const [name, chance] of Object.entries(exact[key])) near(chance, rolled[key][name] ?? 0, 0.008);
    expect(Object.values(exact.damage).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 12);
  });

  test('protections are those that bear on its spells, the best first', async () => {
    const { protections } = await threat(
      'BR_FIRE',
      { hp: 99, properties: ['fire opposition'] },
      { protections: true },
    );
    expect(protections.map(({ name }) => name)).toEqual(['fire immunity', 'fire resistance']);
    expect(protections[0]).toMatchObject({ death: 0, meanDamage: 0 });
  });

  test('a headline that finds the spells harmless says that the blows are not', async () => {
    const answer = await ask({ ask: 'threat', rules, monster: { name: 'stone troll' }, hero: { hp: 20 } });
    expect(raceThreatInWords(answer)).toMatch(/cannot kill you, but its worst turn can/);
  });
});

describe('the worst turn', () => {
  const blow = (effect, count, sides, method = 'hit') => ({ method, effect, dice: { count, sides } });
  const worst = ({ flags = [], ...race }, { has = [], ...hero } = {}) =>
    worstTurn(
      tome23,
      {
        ...monsters[1],
        level: 30,
        hitDice: { count: 90, sides: 10 },
        blows: [],
        spellPercent: 10,
        flags: ['unique', ...flags],
        ...race,
      },
      { hp: 200, sanity: 100, ac: 0, speed: 0, savingThrow: 50, properties: new Set(has), ...hero },
    );

  // biome-ignore format: a table
  test.each([
    ['blows at their most, through armour', { blows: [blow('hurt', 10, 10), blow('fire', 3, 10)] }, { ac: 100, has: ['fire resistance'] }, { attack: 'blows', damage: 70, kills: false }],
    ['none from a race that never attacks', { blows: [blow('hurt', 10, 10)], flags: ['never attacks'] }, {}, { damage: 0 }],
    ['a blow that explodes bursts too, and only once', { speed: 10, blows: [blow('hurt', 1, 5), blow('cold', 5, 10, 'explode')] }, {}, { damage: 110 }],
    ['a breath at the most hit points', { spells: ['breathe fire'] }, {}, { damage: 300, kills: true, closedBy: ['fire resistance'] }],
    ['that leaves the hero at 0', { spells: ['breathe fire'] }, { hp: 300 }, { kills: false }],
    ['none from a race that never casts', { spells: ['breathe fire'], spellPercent: 0 }, {}, { damage: 0 }],
    ['two holes', { spells: ['breathe fire', 'breathe cold'] }, {}, { closedBy: ['fire resistance', 'cold resistance'] }],
    ['an opposition on top', { spells: ['breathe fire'] }, { hp: 99 }, { closedBy: ['fire resistance', 'fire opposition'] }],
    ['an immunity in place of both', { spells: ['breathe fire'] }, { hp: 33 }, { closedBy: ['fire immunity'] }],
    ['a high resistance at its weakest', { spells: ['breathe nether'] }, { has: ['nether resistance'] }, { damage: 128 }],
    ['a bolt passes reflection', { spells: ['mana bolt'] }, { has: ['reflection'] }, { damage: 155 }],
    ['force, a square from a wall, strikes twice', { spells: ['breathe force'] }, {}, { damage: 195 + 112, closedBy: ['sound resistance'] }],
    ['sanity', { spells: ['brain smash', 'mana bolt'] }, {}, { attack: 'brain smash', sanityLoss: 180, kills: true, deadlyLeftOut: ['paralysis'] }],
    ['a sure saving throw', { spells: ['brain smash'] }, { savingThrow: 100 }, { sanityLoss: 0, deadlyLeftOut: [] }],
    ['the hand of doom alone', { speed: 10, spells: ['hand of doom'] }, {}, { damage: 198, kills: false }],
    ['and before a blow', { speed: 10, spells: ['hand of doom'], blows: [blow('hurt', 3, 7)] }, {}, { damage: 201, kills: true, oneAction: { kills: false } }],
    ['twice the speed', { speed: 10, spells: ['mana bolt'] }, {}, { actions: 2, damage: 310, oneAction: { damage: 155 } }],
    ['matched by the hero', { speed: 10 }, { speed: 10 }, { actions: 1 }],
    ['haste', { spells: ['haste self'] }, {}, { actions: 3, hasted: true }],
    ['slowing that would let it kill', { spells: ['mana bolt', 'slowness'] }, {}, { deadlyLeftOut: ['being slowed'] }],
    ['a paralysing blow', { blows: [blow('paralyze', 0, 0)] }, {}, { deadlyLeftOut: ['paralysis'] }],
    ['against free action', { blows: [blow('paralyze', 0, 0)], spells: ['summon kin'] }, { has: ['free action'] }, { deadlyLeftOut: ['summoned monsters'] }],
  ])('%s', (_, race, hero, wanted) => expect(worst(race, hero)).toMatchObject(wanted));

  test('a common race may be a point faster, and so move twice', () => {
    expect(
      worstTurn(tome23, monsters[1], {
        hp: 9,
        sanity: 9,
        ac: 0,
        speed: 0,
        savingThrow: 0,
        properties: new Set(),
      }).actions,
    ).toBe(2);
  });

  test('nothing closes a hole that nothing resists', () => {
    expect(worst({ spells: ['breathe fire', 'breathe mana'] })).not.toHaveProperty('closedBy');
  });
});
