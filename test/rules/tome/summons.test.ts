import { describe, expect, test } from 'vitest';
import { seededDice } from '../../../src/chance/index.ts';
import { rollEgo, varietiesOf } from '../../../src/games/tome/egos.ts';
import { breeds } from '../../../src/games/tome/fight/breeding.ts';
import {
  copyBody,
  placeCompany,
  placeOne,
  summonFor,
  summonPet,
} from '../../../src/games/tome/fight/summons.ts';
import { rollGrowth } from '../../../src/games/tome/growth.ts';
import { raceNamed, tome23 } from '../../../src/games/tome/index.ts';
import { groupSizesOf, racesMet } from '../../../src/games/tome/locals.ts';
import {
  answers,
  canAppear,
  drawRace,
  escortsOf,
  everyRace,
  groupSize,
  levelBetween,
} from '../../../src/games/tome/summoning.ts';
import { setUp, underScript } from '../../support/scripted.ts';
import { among, raceOf, scene } from './scene.ts';

const NO_BOOST = '1 in 50: no x2';
const ONE_DRAW = `${NO_BOOST}, 0..99=60, 0..99=0`;
const ENERGY = '0..99=0';
const at = (dx, dy, range = 1) => `${-range}..${range}=${dx}, ${-range}..${range}=${dy}`;
const others = ({ fight }) => fight.monsters().slice(1);
const placed = (made) => others(made).map(({ name, x, y }) => `${name} ${x},${y}`);

describe('summon_specific_okay', () => {
  // The summoner is a k.
  // biome-ignore format: a table
  test.each([
    ['kin', 'k', []], ['ant', 'a', []], ['spider', 'S', []], ['hound', 'Z', []], ['hydra', 'M', []], ['angel', 'A', []],
    ['greater undead', 'V', []], ['greater dragon', 'D', []], ['greater demon', 'U', ['demon']],
    ['animal', 't', ['animal']], ['demon', 't', ['demon']], ['undead', 't', ['undead']], ['dragon', 't', ['dragon']],
    ['wraith', 'W', [], true], ['thunderlord', 't', ['thunderlord'], true],
  ].map(([kind, symbol, flags, uniques = false]) => [kind, symbol, flags, uniques]))('%s calls a %s with %j; a unique: %s', (kind, symbol, flags, uniques) => {
    const races = [{ symbol, flags }, { symbol, flags: [...flags, 'unique'] }, { symbol: 'x', flags: [] }];
    expect(races.map((race) => answers(race, kind, 'k'))).toEqual([true, uniques, false]);
  });

  test('a greater demon is both a demon and a U, and anyone answers a plain call', () => {
    const races = [raceOf('imp', { flags: ['demon'] }), raceOf('hulk', { symbol: 'U' })];
    expect(races.filter((race) => answers(race, 'greater demon', 'k'))).toEqual([]);
    expect(races.filter((race) => answers(race, 'any', 'k'))).toEqual(races);
  });

  test.each([
    ['greater undead', 'L'],
    ['greater dragon', 'D'],
    ['unique', 'p'],
  ])("a monster's call for %s brings a unique %s", (kind, symbol) => {
    expect(answers({ symbol, flags: ['unique'] }, kind, 'k', true)).toBe(true);
  });

  test('the level is five more than halfway, and a fish comes only if it flies', () => {
    expect(levelBetween(10, 21)).toBe(20);
    const flags = [[], ['aquatic'], ['aquatic', 'flies'], ['special'], ['spirit'], ['never generated']];
    expect(flags.map((some) => canAppear({ flags: some }))).toEqual([true, false, true, false, false, false]);
  });
});

describe('get_mon_num', () => {
  const boss = raceOf('boss', { level: 8, flags: ['unique'] });
  const rules = among(
    ...[raceOf('low', { rarity: 3 }), raceOf('mid', { level: 8 }), boss],
    ...[12, 13, 17, 18].map((level) => raceOf(`deep ${level}`, { level })),
    ...[raceOf('never', { rarity: 0 }), raceOf('joke', { flags: ['joke'] })],
  );
  // biome-ignore format: a table
  test.each([
    [8, `${NO_BOOST}, 0..99=60, 0..232=32`, 'low'],
    [8, `${NO_BOOST}, 0..99=59, 0..232=33, 0..232=0`, 'mid'],
    [8, `${NO_BOOST}, 0..99=10, 0..232=132, 0..232=133`, 'boss'],
    [8, `${NO_BOOST}, 0..99=9, 0..232=0 x2, 0..232=33`, 'mid'],
    [8, '1 in 50: yes, 1 in 50: no, 0..99=60, 0..332=332', 'deep 12'],
    [8, '1 in 50: yes x2, 0..99=60, 0..532=532', 'deep 17'],
    [0, '', undefined],
  ])('at level %i: %s', (level, rolls, name) => {
    expect(underScript(rolls, (dice) => drawRace(dice, everyRace(rules, 5), level))?.name).toBe(name);
  });

  test('a unique that is here or dead is never drawn', () => {
    const rolls = `${NO_BOOST}, 0..99=60, 0..232=200, 0..232=0`;
    expect(underScript(rolls, (dice) => drawRace(dice, everyRace(rules, 5), 8, [boss])).name).toBe('low');
    expect(
      underScript(NO_BOOST, (dice) => drawRace(dice, everyRace(among(boss), 5), 8, [boss])),
    ).toBeUndefined();
  });

  test.each([
    ['never above its level', [false, true, true]],
    ['only at its level', [false, true, false]],
    ['wilderness only', [false, false, false]],
    ['zangband', [false, false, false]],
  ])('a race of level 10 that is %s, at depths 9 to 11', (flag, made) => {
    const only = among(raceOf('one', { level: 10, flags: [flag] }));
    expect([9, 10, 11].map((depth) => everyRace(only, depth).races.length === 1)).toEqual(made);
  });

  test("a level's shares are those of the draw", () => {
    const dice = seededDice(1);
    const drawn = Array.from({ length: 20_000 }, () => drawRace(dice, everyRace(rules, 8), 8).name);
    const met = racesMet(rules, 8);
    expect(met.map(({ race }) => race.name)).toEqual(['low', 'mid', 'boss', 'deep 12', 'deep 13', 'deep 17']);
    for (const { race, share } of met) {
      const seen = drawn.filter((name) => name === race.name).length / drawn.length;
      expect(Math.abs(seen - share)).toBeLessThan(4 * Math.sqrt(share / drawn.length) + 1e-4);
    }
  });
});

describe('place_monster_group', () => {
  test.each([
    [10, '1d13=5', 5],
    [14, '1d13=5, 1d4=3', 8],
    [40, '1d13=13, 1d30=30', 25],
    [6, '1d13=5, 1d4=3', 2],
    [6, '1d13=2, 1d4=4', 1],
  ])('a race of level 10 at depth %i: %s', (depth, rolls, size) => {
    expect(underScript(rolls, (dice) => groupSize(dice, { level: 10 }, depth))).toBe(size);
  });

  test('the sizes at its own depth are even, from 1 to 13', () => {
    const sizes = groupSizesOf({ level: 10, flags: ['groups'] }, 10);
    expect(sizes.map((chance) => Math.round(13 * chance))).toEqual([0, ...Array(13).fill(1)]);
  });

  test('it spreads south, north, east and west, past taken squares', async () => {
    const made = await scene();
    const race = raceOf('Pup', { level: 20, flags: ['groups'] });
    made.run(`1d13=5, ${ENERGY} x4`, (fight) => placeCompany(tome23, fight, made.monster, race, 'hostile'));
    expect(placed(made)).toEqual(['pup 6,5', 'pup 6,3', 'pup 7,4', 'pup 7,5']);
  });
});

describe('escorts', () => {
  const leader = raceOf('Chief', { index: 1, level: 20, flags: ['escort'] });
  const aide = raceOf('Aide', { index: 2, level: 20 });
  const rules = among(
    ...[leader, aide, raceOf('Elder', { level: 21 }), raceOf('Stranger', { symbol: 'x' })],
    raceOf('Rival', { flags: ['unique'] }),
  );

  test('are of its symbol, no deeper, and neither unique nor of its own race', () => {
    expect(escortsOf(rules, leader, 20).races).toEqual([aide]);
  });

  test.each([
    [[], '', ['aide 9,4']],
    [['escort groups'], `1d13=2, ${ENERGY}`, ['aide 9,4', 'aide 9,5']],
  ])('come from fifty tries within three squares, with %j', async (flags, group, after) => {
    const made = await scene();
    const misses = Array(49).fill(at(0, 0, 3));
    const race = { ...leader, flags: ['escort', ...flags] };
    made.run([at(3, 3, 3), at(3, 0, 3), ONE_DRAW, ENERGY, group, ...misses], (fight) =>
      placeCompany(rules, fight, made.monster, race, 'hostile'),
    );
    expect(placed(made)).toEqual(after);
  });
});

describe('summon_specific', () => {
  const calling = async (race, rolls, kind = 'any', count = 1, more = {}) => {
    const made = await scene({}, { depth: 100 }, more);
    made.run(rolls, (fight) => summonFor(among(race), fight, made.monster, kind, count));
    return made;
  };

  test('it comes beside the hero, at half the depth and level and five more', async () => {
    const race = raceOf('Pup', { level: 65, flags: ['waits to cast'] });
    const made = await calling(race, [at(1, 0), at(-1, 1), ONE_DRAW, '0..99=37']);
    expect(others(made)).toMatchObject([{ x: 4, y: 5, side: 'hostile', movement: 37, waiting: true }]);
    expect(placed(await calling(raceOf('Pup', { level: 66 }), [at(-1, 1), NO_BOOST]))).toEqual([]);
  });

  test('after fifteen tries it looks two squares off, and after twenty gives up', async () => {
    const [near, far] = [Array(15).fill(at(0, 0)), Array(4).fill(at(0, 0, 2))];
    const found = await calling(raceOf('Pup'), [...near, ...far, at(2, 1, 2), ONE_DRAW, ENERGY]);
    expect(placed(found)).toEqual(['pup 7,5']);
    expect(placed(await calling(raceOf('Pup'), [...near, ...far, at(0, 0, 2)]))).toEqual([]);
  });

  test('greater demons are a fiftieth of the depth and 1d6, drawn as by a caster of level 100', async () => {
    const demon = raceOf('Fiend', { level: 105, symbol: 'U', flags: ['demon'] });
    const rolls = ['1d6=1', ...[-1, 0, 1].flatMap((dx) => [at(dx, 1), ONE_DRAW, ENERGY])];
    expect(others(await calling(demon, rolls, 'greater demon'))).toHaveLength(3);
  });

  test('a call for uniques goes on to greater undead, and no unique comes twice', async () => {
    const lich = raceOf('Vecna', { symbol: 'L', flags: ['unique'] });
    const made = await calling(lich, [at(0, 1), ONE_DRAW, ENERGY, at(1, 1), NO_BOOST], 'unique');
    expect(placed(made)).toEqual(['Vecna 5,5']);
  });

  test.each([
    ['neutral', 'peaceful'],
    ['pet', 'hero'],
  ])('a %s race takes the side of %s', async (flag, side) => {
    const made = await calling(raceOf('Pup', { flags: [flag] }), [at(0, 1), ONE_DRAW, ENERGY]);
    expect(others(made)).toMatchObject([{ side }]);
  });

  test('where summons are off, the answer says that they can kill', async () => {
    const { fight } = await calling(raceOf('Pup'), '', 'any', 8, { setting: { summons: false } });
    expect([fight.monsters().length, [...fight.deadlyLeftOut]]).toEqual([1, ['summoned monsters']]);
  });

  test("a power's pet, and a copy of the hero's body", async () => {
    const made = await scene();
    const pup = raceOf('Pup', { level: 20 });
    made.run([at(0, 1), ONE_DRAW, ENERGY], (fight) => summonPet(among(pup), fight, 'any', { level: 10 }));
    made.run([at(0, 1), at(0, -1), ENERGY], (fight) => copyBody(tome23, fight, pup));
    expect(others(made)).toMatchObject([
      { y: 5, side: 'hero' },
      { y: 3, side: 'hero' },
    ]);
  });
});

describe('pick_ego_monster', () => {
  const orc = raceNamed(tome23, 'Cave orc');
  const varietyOf = (name, title) =>
    varietiesOf(raceNamed(tome23, name)).find((one) => one?.name.includes(title));

  test.each([
    ['18 in 100: no', 'Cave orc'],
    // A shaman is of level 9, less 2 and 1 for the depth. A captain is of 12, and of rarity 4.
    ['18 in 100: yes, 0..12=5, 0..12=6, 0..1=1, 1 in 6: yes', 'Cave orc Shaman'],
    ['18 in 100: yes, 0..12=4, 0..1=0, 1 in 40: yes', 'Cave orc Captain'],
    ['18 in 100: yes, 0..12=5 x24', 'Cave orc'],
  ])('%s', (rolls, name) => {
    expect(underScript(rolls, (dice) => rollEgo(dice, orc, 5)).name).toBe(name);
  });

  const TROLL = {
    level: 10,
    symbol: 'O',
    exp: 100,
    ac: 50,
    speed: 0,
    notices: 20,
    hitDice: { count: 20, sides: 10 },
  };
  const hit = { method: 'hit', effect: 'hurt', dice: { count: 2, sides: 6 } };
  const flags = ['leaves skeleton', 'leaves corpse', 'angband', 'smart', 'groups', 'found in towns'];
  const figuresOf = ({ level, speed, hitDice, ac, exp, notices, spellPercent, blows, spells }) =>
    [
      level,
      speed,
      `${hitDice.count}d${hitDice.sides}`,
      ac,
      exp,
      notices,
      spellPercent,
      blows.length,
      spells.length,
    ].join(' ');

  // From re_info.txt: level, speed, hit dice, armour class, experience, notice, spell percent, blows and spells.
  test.each([
    ['O', 'Skeleton One', '15 0 21d11 55 95 20 10 2 0'],
    ['O', 'Zombie One', '20 -6 22d10 60 100 18 10 2 0'],
    ['O', 'Lich One', '40 0 20d11 70 200 30 25 4 11'],
    ['O', 'Spectral One', '30 10 16d10 70 110 30 20 2 3'],
    ['o', 'One Captain', '15 5 30d10 60 150 25 10 2 1'],
    ['O', 'One Chieftain', '15 10 40d10 60 200 30 10 2 1'],
    ['o', 'One Shaman', '12 0 18d10 45 120 30 16 2 5'],
    ['O', 'One Priest', '13 0 18d10 45 120 30 16 2 7'],
    ['O', 'One Mage', '15 0 30d10 60 150 30 16 4 8'],
    ['O', 'One Archer', '11 0 20d10 50 110 20 25 2 2'],
    ['o', 'One Rogue', '11 2 20d10 60 100 20 10 2 1'],
    ['O', 'Elven One', '10 2 20d10 50 100 20 10 2 1'],
  ])('an %s as %s', (symbol, name, figures) => {
    const race = raceOf('One', {
      ...TROLL,
      symbol,
      flags,
      blows: [hit, hit],
      spellPercent: 10,
      spells: ['breathe fire'],
    });
    expect(figuresOf(varietiesOf(race).find((one) => one?.name === name))).toBe(figures);
  });

  test('egos change blows and flags', () => {
    expect(varietyOf('Cave orc', 'Captain').blows[0].dice.sides).toBe(orc.blows[0].dice.sides + 1);
    expect(varietyOf('Cave orc', 'Rogue').blows[0].effect).toBe('steal gold');
    expect(varietyOf('Cave orc', 'Spectral').flags).toContain('passes walls');
    expect(varietyOf('Cave orc', 'Shaman').flags).not.toContain('groups');
    expect(varietyOf('Fire hound', 'Skeleton')).toBeUndefined();
  });

  test('every spell of every ego is one that monsters have', () => {
    const known = new Set(tome23.tables.monsterSpells.map(({ name }) => name));
    const spells = tome23.tables.monsters.flatMap(varietiesOf).flatMap((one) => one?.spells ?? []);
    expect([...new Set(spells)].filter((name) => !known.has(name))).toEqual([]);
  });

  test('a unique that draws an ego does not come', async () => {
    const made = await scene();
    const race = raceOf('Boss', { symbol: 'k', flags: ['unique'] });
    made.run('18 in 100: yes, 0..12=10, 0..9=0, 1 in 2: yes', (fight) =>
      placeOne(tome23, fight, { x: 9, y: 4 }, race, 'hostile'),
    );
    expect(made.result).toBe(false);
  });
});

describe('monster_check_experience', () => {
  const blows = [0, 2].map((count) => ({ dice: { count, sides: 6 } }));
  const race = raceOf('Pup', { level: 10, ac: 25, hitDice: { count: 3, sides: 8 }, blows });
  const NOTHING = '80 in 100: no, 40 in 100: no, 50 in 100: no, 30 in 100: no';
  const ALL = '80 in 100: yes, 40 in 100: yes, 1d2=2, 50 in 100: yes, 30 in 100: yes, 0..2=0, 0..2=2, 0..2=1';

  test('each level may bring a hit die, speed, a tenth more armour and a die on a blow that has some', () => {
    expect(underScript([ALL, NOTHING, ALL], (dice) => rollGrowth(dice, race, 13))).toEqual({
      ...{ hp: 16, speed: 4, ac: 4 },
      blows: [0, 4].map((count) => ({ dice: { count, sides: 6 } })),
    });
  });

  test('a level that is given raises a monster in the natural setting', async () => {
    const monsters = [{ name: 'cave orc', level: 60 }];
    const { monster } = await setUp({ rules: 'tome', setting: { natural: true }, hero: { hp: 9 }, monsters });
    const { hitDice, ac } = raceNamed(tome23, 'cave orc');
    expect(monster.maxHp).toBeGreaterThan(2 * hitDice.count * hitDice.sides);
    expect([monster.ac > ac, monster.speed > 10, monster.hp]).toEqual([true, true, monster.maxHp]);
  });
});

describe('ai_multiply', () => {
  const worm = raceOf('Worm', { index: 5, symbol: 'w', spells: ['multiply'] });
  const rules = among(worm, raceOf('Great worm', { index: 6, symbol: 'w', level: 20 }));
  const breeding = async (rolls, more = {}) => {
    const made = await scene({ east: 4 }, {}, more);
    made.monster.race = worm;
    made.run(rolls, (fight) => breeds(rules, fight, made.monster));
    return made;
  };

  test.each([
    [[], '1 in 10: no', []],
    [[], `1 in 10: yes, ${at(0, 0)}, ${at(1, 1)}, 3 in 100: no, ${ENERGY}`, ['worm 10,5']],
    [[], `1 in 10: yes, ${at(1, 1)}, 3 in 100: yes, ${ONE_DRAW}, ${ENERGY}`, ['great worm 10,5']],
    [[3, 5], '1 in 30: no', ['monster 8,4', 'monster 10,4']],
  ])('beside %j: %s', async (neighbours, rolls, after) => {
    expect(placed(await breeding(rolls, { others: neighbours }))).toEqual(after);
  });

  test('three neighbours stop it', async () => {
    const made = await scene({ east: 4 }, {}, { others: [3, 5, 6] });
    made.monster.race = worm;
    made.fight.move(made.monsters[3], { x: 9, y: 5 });
    made.run('', (fight) => breeds(rules, fight, made.monster));
    expect(made.result).toBe(false);
  });

  test('where nobody may come, the answer says so', async () => {
    const { fight } = await breeding('', { setting: { summons: false } });
    expect([...fight.deadlyLeftOut]).toEqual(['breeding']);
  });
});
