import { describe, expect, test } from 'vitest';
import { keepsStudying } from '../../../src/games/fiqhack/fight/spells/study.ts';
import { usesMagic } from '../../../src/games/fiqhack/fight/thinking/decision.ts';
import { healingOn } from '../../../src/games/fiqhack/fight/upkeep.ts';
import { timersOf } from '../../support/scripted.ts';
import { lost, SELF, scene } from './scene.ts';

const FAR = { name: 'newt', east: 9 };
const AMULET = { carrying: ['the Amulet of Yendor'] };

describe('spelleffects', () => {
  test.each([
    [{}, '25 in 100: no', 85],
    [{}, '25 in 100: yes', 93],
    [AMULET, '1d30=5, 25 in 100: no', 80],
    [{ ...AMULET, maxEnergy: 19 }, '1d30=5', 0],
  ])('a spell of cost 15, with %j and %s, leaves %i', async (given, rolls, energy) => {
    const { cast, hero } = await scene(FAR, given);
    cast('cure sickness', rolls, { cost: 15, success: 75 });
    expect(hero.energy).toBe(energy);
  });

  test('a confused caster always fails', async () => {
    const { cast, hero, fight } = await scene(FAR);
    fight.setTimer(hero, 'confused', 5);
    expect(cast('protection')).toEqual(['hero castFailed protection']);
  });

  test.each([
    ['invisibility', 0, '31..45=40', { invisible: 40 }],
    ['detect monsters', 1, '', {}],
    ['detect monsters', 2, '21..60=40', { detecting: 40 }],
    ['levitation', 1, '10..149=40', { levitating: 40 }],
    ['levitation', 2, '250..299=260', { levitating: 260 }],
    ['astral eyesight', 0, '11..30=20', { 'seeing through walls': 20 }],
    ['phase', 0, '21..60=40', { phasing: 40 }],
    ['protection', 0, '', { protected: 40 }],
  ])('%s at rank %i: %s', async (name, rank, rolls, timers) => {
    const { cast, hero } = await scene(FAR);
    cast(name, rolls, { rank });
    expect(timersOf(hero)).toEqual(timers);
  });

  test('each cast of protection gives less', async () => {
    const { cast, hero } = await scene(FAR);
    const classes = [1, 2, 3].map(() => cast('protection') && hero.ac);
    expect(classes).toEqual([6, 3, 0]);
  });

  test('the cures end their own conditions', async () => {
    const { cast, hero, fight } = await scene(FAR);
    for (const name of ['blinded', 'sick', 'sliming', 'stoning']) fight.setTimer(hero, name, 5);
    cast('cure sickness');
    expect(timersOf(hero)).toEqual({ blinded: 5, stoning: 5 });
    cast('cure blindness');
    cast('stone to flesh', '', { heading: SELF });
    expect(timersOf(hero)).toEqual({});
  });

  test.each([
    [1, 'cursed'],
    [2, 'uncursed'],
  ])('remove curse at rank %i leaves the pack %s', async (rank, blessing) => {
    const { cast, hero } = await scene(FAR, {
      wearing: ['cursed robe'],
      carrying: ['cursed spellbook of sleep'],
    });
    cast('remove curse', '', { rank });
    expect([hero.gear.worn[0].blessing, hero.gear.carried[0].blessing]).toEqual(['uncursed', blessing]);
  });

  test.each([
    [1, [12, 9]],
    [2, [12, 12]],
  ])('restore ability at rank %i', async (rank, expected) => {
    const { cast, hero } = await scene(FAR);
    hero.int = hero.dex = 9;
    cast('restore ability', '0..5=0', { rank });
    expect([hero.int, hero.dex]).toEqual(expected);
  });

  test('confuse monster charges one blow, or 2 to 9 for the skilled', async () => {
    const { cast, hero } = await scene(FAR);
    cast('confuse monster');
    cast('confuse monster', '2..9=5', { rank: 2 });
    expect(hero.confusingBlows).toBe(6);
  });

  test('fear reaches all in sight and charm only neighbours, unless they resist', async () => {
    const { cast, monsters } = await scene(['newt', { name: 'lich', level: 11, east: -1 }, FAR]);
    cast('cause fear', '30 in 99: yes');
    cast('charm monster', '30 in 99: yes');
    expect(monsters.map(({ fleeing, side }) => [fleeing, side])).toEqual([
      [true, 'hero'],
      [false, 'hostile'],
      [true, 'hostile'],
    ]);
  });

  test('dig spends three squares of its reach on a wall', async () => {
    const { cast, fight } = await scene(FAR);
    const walls = [21, 22, 23].map((x) => ({ x, y: 11 }));
    for (const wall of walls) fight.board.setWall(wall, true);
    cast('dig', '4..9=6');
    expect(walls.map((wall) => fight.board.isWall(wall))).toEqual([false, false, true]);
  });
});

describe('run_maintained_spells', () => {
  const maintaining = async (name, given = {}) => {
    const made = await scene(FAR, { level: 30, int: 25, ...given });
    made.hero.maintained = [made.spell(name)];
    made.hero.maxEnergy = made.hero.energy = 100;
    return made;
  };

  test.each([
    ['speed monster', { 'very fast': 50 }, 3],
    ['invisibility', { invisible: 50 }, 4],
    ['levitation', { levitating: 5 }, 4],
    ['detect monsters', { detecting: 20 }, 1],
    ['astral eyesight', { 'seeing through walls': 10 }, 7],
    ['phase', { phasing: 20 }, 7],
    ['light', {}, 2],
    ['protection', { protected: 50 }, 2 + 5],
  ])('%s gives %j, and costs %i on every fifth turn', async (name, timers, cost) => {
    const skills = { escape: 'expert', divination: 'expert' };
    const { upkeep, hero, fight } = await maintaining(name, { skills });
    fight.turn = 4;
    upkeep();
    expect([timersOf(hero), hero.energy]).toEqual([timers, 100 - cost]);
  });

  test('a timer is topped up only below 5, and other turns are free', async () => {
    const { upkeep, hero, fight } = await maintaining('speed monster');
    fight.setTimer(hero, 'very fast', 6);
    upkeep();
    expect(timersOf(hero)).toEqual({ 'very fast': 5 });
    upkeep();
    expect([timersOf(hero), hero.energy]).toEqual([{ 'very fast': 54 }, 100]);
  });

  test.each([
    ['confusion', ({ fight, hero }) => fight.setTimer(hero, 'confused', 5)],
    ['cancellation', ({ hero }) => Object.assign(hero, { cancelled: true })],
    ['want of energy', ({ hero }) => Object.assign(hero, { energy: 2, maxEnergy: 2 })],
  ])('%s loses the spell', async (_, befall) => {
    const made = await maintaining('speed monster');
    made.fight.turn = 4;
    befall(made);
    made.upkeep();
    expect(made.hero.maintained).toEqual([]);
  });
});

describe('regeneration and speed', () => {
  const inHundredTurns = (rule) =>
    Array.from({ length: 100 }, (_, turn) => rule(turn)).reduce((a, b) => a + b);

  test.each([
    ['wizard', 12, [], 51],
    ['healer', 12, [], 84],
    ['wizard', 18, ['regeneration'], 169],
  ])('regen_rate: a %s of level 10 and Con %i, with %j, heals %i in 100 turns', (role, con, has, total) => {
    const body = { level: 10, properties: new Set(has) };
    expect(inHundredTurns((turn) => healingOn(turn, body, role, con))).toBe(total);
  });

  test('regen_rate: a lich of level 11 regains 154 hit points and 87 energy in 100 turns', async () => {
    const { upkeep, monster, fight } = await scene({ name: 'lich', level: 11 });
    Object.assign(monster, { hp: 1, energy: 0, maxEnergy: 200 });
    for (fight.turn = 0; fight.turn < 100; fight.turn++) upkeep([], monster);
    expect([monster.hp - 1, monster.energy]).toEqual([154, 87]);
  });

  test('a point of protection wears off in ten turns', async () => {
    const { cast, upkeep, hero } = await scene(FAR);
    cast('protection');
    const classes = Array.from({ length: 10 }, () => upkeep() && hero.ac);
    expect(classes.slice(8)).toEqual([6, 7]);
  });

  test.each([
    [{}, undefined, 12],
    [{}, 'very fast', 20],
    [{}, 'slowed', 6],
    [{ role: 'monk' }, undefined, 16],
    [{ role: 'valkyrie', level: 6 }, undefined, 12],
    [{ role: 'valkyrie', level: 7 }, undefined, 16],
  ])('mcalcmove: %j, %s, gains %i on average', async (given, condition, speed) => {
    const { game, hero, fight } = await scene(FAR, given);
    if (condition) fight.setTimer(hero, condition, 5);
    const gainIf = (isLucky) => game.clock.gain(hero, { chance: () => isLucky });
    const spare = speed % 12;
    expect([gainIf(false), gainIf(true)]).toEqual(
      speed > 12 ? [speed - spare, speed - spare + 12] : [speed, speed],
    );
  });
});

describe('grow_up', () => {
  test.each([
    ['short of the threshold', 'soldier', 6, 40, '1d5=4, 0..3=2', [6, 42, 44, 'soldier']],
    ['just past it', 'soldier', 6, 47, '1d5=4, 0..1=1', [7, 48, 49, 'soldier']],
    ['at its highest level', 'newt', 5, 40, '1d5=4', [5, 40, 40, 'newt']],
    ['into another species', 'kitten', 3, 24, '1d5=4, 1..6=4', [4, 24, 25, 'housecat']],
  ])('a kill of level 4, %s', async (_, name, level, hp, rolls, after) => {
    const { run, monster } = await scene({ name, level, hp });
    run(rolls, (fight) => fight.rules.growth.byKill(fight, monster, 4));
    expect([monster.level, monster.hp, monster.maxHp, monster.species.name]).toEqual(after);
  });
});

describe('study_book', () => {
  const reading = async (book, given = {}) => {
    const made = await scene(FAR, { carrying: [book], str: 16, ...given });
    const name = book.split(' of ').slice(1).join(' of ');
    return Object.assign(made, { read: (rolls) => made.command({ type: 'read', name }, rolls) });
  };
  const CURSED = 'cursed spellbook of finger of death';

  test.each([
    ['0..6=2, 1 in 3: no, 250..349=300', { blinded: 300 }, 0, 1],
    ['0..6=4, 1 in 3: yes, 16..22=20', { confused: 20 }, 0, 0],
    ['0..6=5, 1 in 3: no, 3..6=4, 1d10=7', {}, 7, 1],
    ['0..6=6, 1d10=7', {}, 19, 0],
  ])('cursed_book: %s', async (rolls, timers, damage, books) => {
    const { read, hero } = await reading(CURSED);
    read(rolls);
    expect(timersOf(hero)).toEqual({ ...timers, paralyzed: 80 });
    expect([lost(hero), hero.gear.carried.length]).toEqual([damage, books]);
  });

  test.each([
    [{ properties: ['partial poison resistance'] }, '0..6=5, 1 in 3: no, 1..2=2, 1d6=4', 4, 14],
    [{ properties: ['poison resistance'] }, '0..6=5, 1 in 3: no', 0, 16],
    [{ wearing: ['leather gloves'] }, '0..6=5, 1 in 3: no', 0, 16],
    [{ properties: ['magic resistance'] }, '0..6=6', 0, 16],
  ])('cursed_book against %j', async (given, rolls, damage, str) => {
    const { read, hero } = await reading(CURSED, given);
    read(rolls);
    expect([lost(hero), hero.str]).toEqual([damage, str]);
  });

  test('a book is learnt after its turns, and is then gone', async () => {
    const { read, run, hero } = await reading('uncursed spellbook of magic missile');
    read('17 in 20: yes');
    expect(hero.spells).toEqual([]);
    run('', (fight) => keepsStudying(fight, hero));
    expect([hero.spells.map(({ name }) => name), hero.gear.carried]).toEqual([['magic missile'], []]);
  });

  test('a wound interrupts the reader, who goes on with no new roll', async () => {
    const { read, run, hero } = await reading('uncursed spellbook of magic missile');
    read('17 in 20: yes');
    hero.hp--;
    expect(run('', (fight) => keepsStudying(fight, hero))).toEqual(['hero read magic missile interrupted']);
    read('');
    expect(hero.spells).toHaveLength(1);
  });

  test.each([
    ['lich', 11, 1],
    ['soldier', 13, 0],
    ['soldier', 14, 1],
  ])('a %s of level %i learns %i spells from a book, in at most 5 turns', async (name, level, count) => {
    const { run, monster } = await scene({
      name,
      level,
      east: 11,
      carrying: ['blessed spellbook of fireball'],
    });
    run('', (fight) => usesMagic(fight, monster));
    expect([monster.repertoire.length, timersOf(monster).paralyzed ?? 0]).toEqual([count, 5 * count]);
  });
});

describe('what the hero may cast', () => {
  const caster = (given = {}) =>
    scene(FAR, { spells: ['fireball', 'jumping'], skills: { attack: 'skilled' }, ...given });

  test.each([
    [{ str: 3 }, 'you are too weak'],
    [{ str: 4 }, undefined],
    [{ wielding: 'cursed two-handed sword' }, 'your hands are not free'],
    [{ wielding: 'cursed dagger', wearing: ['cursed small shield'] }, 'your hands are not free'],
    [{ wielding: 'cursed dagger', wearing: ['small shield'] }, undefined],
    [{ wielding: 'cursed quarterstaff' }, undefined],
    [{ maxEnergy: 19 }, 'it takes 20 energy, and you have 19'],
    [{ maxEnergy: 20 }, undefined],
  ])('with %j: %s', async (given, blocked) => {
    const { game, fight } = await caster(given);
    expect(game.commands.cast.describe(fight, 'fireball').blocked).toBe(blocked);
  });

  test.each([
    ['fireball', 10, 0, false],
    ['fireball', 11, 0, true],
    ['jumping', 3, 0, false],
    ['jumping', 3, 1, true],
  ])('%s at %i east and %i south is too far: %s', async (name, east, south, refused) => {
    const { game, fight } = await caster();
    const at = { x: 20 + east, y: 11 + south };
    expect(game.commands.cast.refuseAim(fight, { name, at }) !== undefined).toBe(refused);
  });
});
