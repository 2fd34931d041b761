import { describe, expect, test } from 'vitest';
import { elementAtHero } from '../../../src/games/tome/fight/element-at-hero.ts';
import { elementAtMonster } from '../../../src/games/tome/fight/element-at-monster.ts';
import { armourTakesAcid, disenchant } from '../../../src/games/tome/fight/gear.ts';
import { hurtHero, wound } from '../../../src/games/tome/fight/hero-harm.ts';
import { hurtMonster } from '../../../src/games/tome/fight/monster-harm.ts';
import { usePower } from '../../../src/games/tome/fight/powers.ts';
import { tome23 } from '../../../src/games/tome/index.ts';
import { drainedStat } from '../../../src/games/tome/stats.ts';
import { swingLands } from '../../../src/games/tome/weapon.ts';
import { rollWound } from '../../../src/games/tome/wounds.ts';
import { timersOf, underScript } from '../../support/scripted.ts';
import { blow, LANDS, lost, scene } from './scene.ts';

describe('make_attack_normal', () => {
  test.each([
    ['blind', '1d20=5', { blinded: 15 }],
    ['confuse', '1d20=5', { confused: 8 }],
    ['hallucinate', '1d10=5', { hallucinating: 8 }],
    ['terrify', '30 in 100: no, 1d20=5', { afraid: 8 }],
    ['paralyze', '30 in 100: no, 1d20=5', { paralyzed: 8 }],
    ['paralyze', '30 in 100: yes', {}],
  ])('a blow to %s: %s', async (effect, rolls, timers) => {
    const { act, hero } = await scene({ blows: [blow(effect)] });
    hero.savingThrow = 30;
    act([LANDS, rolls]);
    expect([lost(hero), timersOf(hero)]).toEqual([10, timers]);
  });

  test.each([
    ['poison', [], '1d20=5', { poisoned: 10 }],
    ['disease', [], '1d20=5, 10 in 100: yes, 1d10=3', { poisoned: 10, con: 9 }],
    ['fire', [], '1 in 32: yes', { str: 9, hp: 490 }],
    ['fire', ['fire resistance'], '', { hp: 496 }],
    ['fire', ['fire vulnerability'], '1 in 32: no', { hp: 476 }],
    ['drain wis', [], '', { wis: 9 }],
    ['drain exp 10', [], '10d6=30', { experience: 950 }],
    ['drain exp 10', ['hold life'], '95 in 100: no, 10d6=30', { experience: 995 }],
    ['drain exp 20', ['hold life'], '90 in 100: yes', { experience: 1000 }],
    ['time', [], '5 of 10: #1', { experience: 880 }],
    ['time', [], '1 of 10: #3', { str: 7, cha: 7 }],
  ])('a blow of %s against %j: %s', async (effect, properties, rolls, after) => {
    const { act, hero } = await scene({ blows: [blow(effect)] });
    hero.experience = 1000;
    for (const property of properties) hero.properties.add(property);
    act([LANDS, rolls]);
    expect(hero).toMatchObject(after);
  });

  test('armour class 100 is 75 against the roll, and takes off two fifths', async () => {
    const { act, hero } = await scene({ blows: [blow('hurt')] }, { ac: 100 });
    act('10 in 100: no, 45 in 120: yes, 2d6=10');
    expect(lost(hero)).toBe(6);
  });

  test.each([
    [20, 18, '', undefined],
    [10, 10, '10 in 100: no', undefined],
    [10, 10, '10 in 100: yes, 1d5=3', 8],
    [20, 19, '19 in 100: yes, 1d20=3', 23],
    [27, 26, '2 in 100: no, 1d50=3', 53],
    [27, 26, '2 in 100: yes, 2 in 100: no, 1d100=3', 103],
    [47, 46, '2 in 100: no', 300],
    [46, 46, '', 500],
  ])('monster_critical: 1d%i that does %i (%s) cuts by %s', (sides, damage, rolls, points) => {
    const cut = underScript(rolls, (dice) => rollWound(dice, { cuts: true }, { count: 1, sides }, damage));
    expect(cut?.points).toBe(points);
  });
});

test.each([
  [true, '10 in 100: yes, 1 in 2: no', false],
  [true, '10 in 100: no, 30 in 115: no', true],
  [false, '10 in 100: no, 30 in 58: yes', false],
])('test_hit_norm: seen %s, %s', (seen, rolls, hit) => {
  expect(underScript(rolls, (dice) => swingLands(dice, { skill: 100, toHit: 5, luck: 0, seen }, 40))).toBe(
    hit,
  );
});

test('py_attack: a stun takes 5 off a blow, and an aura burns by the monster’s level', async () => {
  const weapon = { dice: 2, sides: 6, toDam: 8 };
  const { run, game, hero, monster } = await scene({ flags: ['fire aura'], level: 52 }, { weapon });
  hero.stunned = 50;
  run('10 in 100: no, 2d6=7, 3d4=9', (fight) => game.attack(fight, monster));
  expect([lost(monster), lost(hero)]).toEqual([10, 9]);
});

describe('harm to the hero', () => {
  test.each([
    ['poison', [], '1 in 32: yes, 0..59=5', { hp: 440, poisoned: 15, con: 9 }],
    ['poison', ['poison resistance'], '', { hp: 480 }],
    ['confusion', [], '1d20=5', { hp: 440, timers: [{ name: 'confused', turns: 15 }] }],
    ['confusion', ['confusion resistance'], '1d6=4', { hp: 470 }],
    ['disenchantment', ['disenchantment resistance'], '1d6=4', { hp: 464 }],
    ['rocket', ['sound resistance'], '29 in 1000: no, 1 in 16: no', { hp: 440, cut: 30 }],
    ['rocket', ['shards resistance'], '1d20=5, 4 in 1000: no, 1 in 16: no', { hp: 470, stunned: 5 }],
  ])('project_p: 60 of %s against %j', async (element, properties, rolls, after) => {
    const { run, hero, monster } = await scene();
    for (const property of properties) hero.properties.add(property);
    run(rolls, (fight) => elementAtHero(tome23, fight, { element, amount: 60, by: monster }));
    expect(hero).toMatchObject(after);
  });

  test.each([
    ['cut', 5, '', { cha: 10 }],
    ['cut', 6, '10 in 1000: no, 1 in 16: yes', { cha: 9 }],
    ['stunned', 45, '', { int: 10 }],
    ['stunned', 46, '50 in 1000: yes, one of 3: #1', { int: 9, wis: 9 }],
  ])('a %s of 5 that grows by %i may leave a mark at a new grade', async (condition, added, rolls, after) => {
    const { run, hero } = await scene();
    hero[condition] = 5;
    run(rolls, (fight) => wound(tome23, fight, condition, added));
    expect(hero).toMatchObject(after);
  });

  test.each([
    [29, '35 in 100: yes', 0, 1],
    [30, '35 in 100: yes', 30, undefined],
    [29, '35 in 100: no', 29, 30],
  ])('take_hit: a hit of %i, and a symbiote of 30 (%s)', async (damage, rolls, taken, left) => {
    const { run, hero } = await scene({}, { symbiosis: 30, symbiote: { name: 'Death mold', hp: 30 } });
    run(rolls, (fight) => hurtHero(fight, damage, 'a hit'));
    expect([lost(hero), hero.symbiote?.hp]).toEqual([taken, left]);
  });

  test.each([
    [18, 20, '', 17],
    [18, 21, '', 16],
    [118, 10, '1d26=1', 113],
    [118, 25, '1d26=26', 105],
    [19, 25, '', 17],
  ])('dec_stat: %i by %i%', (value, percent, rolls, left) => {
    expect(underScript(rolls, (dice) => drainedStat(dice, value, percent))).toBe(left);
  });

  test.each([
    ['Cloak [1,+6]', '0..7=0', 5],
    ['Cloak [1,+7]', '0..7=0, 20 in 100: yes', 5],
    ['Cloak [1,+7]', '0..7=1', 7],
    ['Artifact Cloak [1,+7]', '0..7=0, 71 in 100: yes', 7],
  ])('apply_disenchant: %s, %s', async (item, rolls, toAc) => {
    const { run, hero } = await scene({}, { wearing: [item] });
    run(rolls, disenchant);
    expect(hero.gear[0].toAc).toBe(toAc);
  });

  test.each([
    ['Cloak [1,+0]', true, -1],
    ['Cloak [1,-1]', false, 0],
  ])('minus_ac: %s takes the acid: %s', async (item, takes, ac) => {
    const made = await scene({}, { wearing: [item] });
    made.run('0..5=0', armourTakesAcid);
    expect([made.result, made.hero.ac]).toEqual([takes, ac]);
  });
});

describe('harm to a monster', () => {
  test.each([
    [{}, 99, '', 0],
    [{}, 100, '80 in 100: yes, 1d10=4', 24],
    [{}, 190, '5 in 10: yes, 1d10=4', 34],
    [{ flags: ['no fear'] }, 190, '', 0],
    [{ afraid: 30 }, 20, '1d20=12', 18],
  ])('mon_take_hit: fear with %j after a hit of %i', async (fields, damage, rolls, afraid) => {
    const { run, monster } = await scene(fields);
    run(rolls, (fight) => hurtMonster(fight, monster, damage, 'a hit'));
    expect(monster.afraid).toBe(afraid);
  });

  test.each([
    ['force', {}, '', { hp: 180, x: 8 }],
    ['force', { east: 13 }, '', { hp: 174, x: 19 }],
    ['force', { east: 14 }, '', { hp: 170, x: 19 }],
    ['confusion', { confused: 10 }, '1d15=6', { confused: 18 }],
    ['confusion', { confused: 199 }, '1d15=6', { confused: 200 }],
    ['slow', {}, '9 in 10: no', { speed: -10 }],
    ['slow', { speed: -50 }, '9 in 10: no', { speed: -50 }],
    ['sleep', { side: 'hero' }, '9 in 10: no', { asleep: 500, side: 'hostile' }],
  ])('project_m: 20 of %s at %j', async (element, fields, rolls, after) => {
    const { run, monster } = await scene(fields);
    run(rolls, (fight) => elementAtMonster(tome23, fight, monster, { element, amount: 20 }));
    expect(monster).toMatchObject(after);
  });
});

describe('process_monster', () => {
  test.each([
    [{ cut: 9 }, '', { hp: 195, cut: 4 }],
    [{ poisoned: 35 }, '', { hp: 197, poisoned: 32 }],
    [{ stunned: 9, east: 4 }, '401 in 5000: no', { stunned: 8, x: 9 }],
    [{ stunned: 9, east: 4 }, '401 in 5000: yes', { stunned: 0, x: 8 }],
    [{ confused: 2 }, '1d3=2', { confused: 0 }],
    [{ afraid: 9 }, '1d3=2', { afraid: 7, x: 7 }],
    [{ asleep: 90, east: 4 }, '0..1023=0', { asleep: 65 }],
    [{ asleep: 90, east: 4 }, '0..1023=1023', { asleep: 90 }],
  ])('with %j: %s', async (fields, rolls, after) => {
    const { act, monster } = await scene(fields);
    act(rolls);
    expect(monster).toMatchObject(after);
  });

  test.each([
    [[], 40],
    [['no sleep'], 60],
    [['dragon'], 80],
    [['undead', 'orc'], 40],
    [['demon', 'troll'], 50],
    [['animal', 'stupid'], 34],
    [['smart'], 50],
  ])('player_invis: %j loses the hero 20 times in %i', async (flags, odds) => {
    const { act, monster, hero } = await scene({ flags, east: 4 });
    hero.properties.add('invisibility');
    act(`20 in ${odds}: no`);
    expect(monster.x).toBe(8);
  });

  test.each([
    [30, 6, 1],
    [30, 5, -1],
    [27, 6, 1],
    [26, 6, -1],
  ])(
    'mon_will_run: from a hero of level %i at %i, a monster of level 1 steps %i',
    async (level, east, step) => {
      const { act, monster } = await scene({ level: 1, east }, { level });
      act('');
      expect(Math.sign(monster.x - 5 - east)).toBe(step);
    },
  );
});

describe('process_world', () => {
  test.each([
    [{ cut: 100 }, { hp: 499, cut: 99 }],
    [{ cut: 101 }, { hp: 498 }],
    [{ cut: 201 }, { hp: 497 }],
    [{ cut: 1001 }, { cut: 1001 }],
    [{ poisoned: 9 }, { hp: 499, poisoned: 8, hpFraction: 1442 }],
    [{ hp: 100 }, { hp: 101, hpFraction: 500 * 197 + 1442 - 65_536 }],
  ])('a turn with %j', async (before, after) => {
    const { upkeep, hero } = await scene();
    Object.assign(hero, before);
    upkeep();
    expect(hero).toMatchObject(after);
  });

  test.each([
    [{}, 10, 102],
    [{}, 9, 100],
    [{ flags: ['regenerates'] }, 10, 104],
    [{ cut: 1 }, 10, 100],
  ])('regen_monsters: %j on turn %i', async (fields, turn, hp) => {
    const { upkeep, monster, fight } = await scene({ hp: 100, ...fields });
    fight.turn = turn;
    upkeep([], monster);
    expect(monster.hp).toBe(hp);
  });
});

describe('use_symbiotic_power', () => {
  const using = async (name, rolls, fields = {}) => {
    const made = await scene({ east: 3, ...fields });
    const power = tome23.tables.powers.find((one) => one.name === name);
    made.hero.hp = 100;
    const use = (script) =>
      made.run(script, (fight) => usePower(tome23, fight, power, made.monster.race, { x: 8, y: 4 }));
    use(rolls);
    return { ...made, use };
  };

  test.each([
    ['magic missile', '2d6=7', {}, 13],
    ['fire ball', '1d140=40', {}, 60],
    ['fire ball', '1d140=40', { east: 5 }, 20],
    ['fire ball', '1d140=40', { east: 6 }, 0],
  ])('%s (%s) at %j takes %i', async (name, rolls, fields, damage) => {
    expect(lost((await using(name, rolls, fields)).monster)).toBe(damage);
  });

  test('healing is 8d5', async () => {
    expect((await using('healing', '8d5=20')).hero.hp).toBe(120);
  });

  test('haste gives 10, and cast again only 1d5 more turns', async () => {
    const { use, hero } = await using('haste self', '1d40=10');
    use('1d40=10, 1d5=3');
    expect([hero.speed, timersOf(hero)]).toEqual([10, { hasted: 33 }]);
  });

  test('a shriek wakes and hastes', async () => {
    expect((await using('aggravate monster', '', { asleep: 9 })).monster).toMatchObject({
      asleep: 0,
      speed: 10,
    });
  });
});
