import { describe, expect, test } from 'vitest';
import {
  confusingBlows,
  detectionTurns,
  leapSquared,
  protectionGain,
} from '../../../src/games/hack/casting/hero/benefits.ts';
import { dexterityBonus, spellSource } from '../../../src/games/hack/casting/hero/cast.ts';
import { heroSpells36 } from '../../../src/games/hack/casting/hero/rules.ts';
import { NO_GEAR } from '../../../src/games/hack/items/gear.ts';
import { heroSpells50 } from '../../../src/games/nethack/fight/figures-5.0.ts';
import { casts, noting, rulesOf } from '../../support/rule.ts';
import { setUp, underScript } from '../../support/scripted.ts';

const sourceOf = (caster, rules = heroSpells36) =>
  spellSource(rules, { role: {}, level: 1, skills: {}, gear: NO_GEAR, ...caster }, 10, { school: 'attack' });

describe("the hero's figures", () => {
  // spell_damage_bonus and spell_hit_bonus in zap.c.
  // biome-ignore format: a table
  test.each([
    [9, 30, -3], [10, 30, 0], [13, 30, 0], [14, 4, 0], [14, 5, 1], [18, 30, 1], [19, 5, 2], [24, 30, 2], [25, 13, 2], [25, 14, 3],
  ])('Int %i at level %i adds %i to damage', (int, level, bonus) => {
    expect(sourceOf({ int, level }).boost(10)).toBe(10 + bonus);
  });

  test("the dull still deal 1, to which 5.0 adds the monster's weakness", () => {
    const dealt = (rules) => sourceOf({ int: 9 }, rules).boost(2, 6);
    expect([sourceOf({ int: 9 }).boost(2), dealt(heroSpells36), dealt(heroSpells50)]).toEqual([1, 5, 7]);
  });

  test('skill and Dexterity both aim', () => {
    const aims = ['unskilled', 'basic', 'skilled', 'expert'].map(
      (attack) => sourceOf({ skills: { attack } }).aim,
    );
    expect(aims).toEqual([-4, 0, 2, 3]);
    expect([3, 4, 5, 6, 7, 8, 10, 14, 15, 25].map(dexterityBonus)).toEqual([
      -3, -2, -2, -1, -1, 0, 0, 0, 1, 11,
    ]);
  });

  // cast_protection in spell.c.
  // biome-ignore format: a table
  test.each([
    [1, 10, 0, 1], [7, 10, 0, 3], [8, 10, 0, 4], [30, 10, 3, 5], [30, 10, 4, 4], [30, 1, 3, 5], [30, 0, 3, 4], [30, -9, 2, 5],
    [30, -10, 2, 4], [30, -19, 3, 4], [30, -20, 3, 2], [30, -40, 3, 2],
  ])('protection at level %i and armour class %i, with %i held, adds %i', (level, ac, held, gain) => {
    expect(protectionGain(level, ac, held)).toBe(gain);
  });

  test('detection and charged hands grow slowly once they are long', () => {
    expect(underScript('21..60=30', (dice) => detectionTurns(dice, 299))).toBe(30);
    expect(underScript('2..9=5', (dice) => [39, 40].map((held) => confusingBlows(dice, held, true)))).toEqual(
      [5, 1],
    );
  });

  test('each rank lengthens a jump', () => expect([0, 1, 2, 3].map(leapSquared)).toEqual([9, 12, 15, 18]));
});

const rule = rulesOf();
const in50 = { rules: 'nethack-5.0' };
const ranked = (school, rank = 'skilled') => ({ skills: { [school]: rank } });
const says = (type, told = true) => ({
  also: ({ events }) => expect(events.some((event) => event.type === type)).toBe(told),
});

describe('a spell with nothing to work on says so', () => {
  for (const name of ['cure blindness', 'remove curse', 'light', 'detect unseen'])
    rule(name, casts(name, {}), '', says('cameToNothing'));
  rule('restore ability', casts('restore ability', {}), '0..5=0', says('cameToNothing'));
  rule('charm monster', { ...casts('charm monster', {}), distance: 2 }, '', says('cameToNothing'));
  rule(
    'cause fear, for the blind',
    { ...casts('cause fear', {}), heroIs: { timers: { blinded: 5 } } },
    '',
    says('cameToNothing'),
  );
  rule(
    'invisibility, in a mummy wrapping',
    casts('invisibility', {}, { wearing: ['mummy wrapping'] }),
    '',
    says('cameToNothing'),
  );
  rule(
    'but not a cure that works',
    { ...casts('cure blindness', {}), heroIs: { timers: { blinded: 1 } } },
    '',
    {
      blinded: null,
      ...says('cameToNothing', false),
    },
  );
  rule('nor fear that finds a foe', casts('cause fear', {}), '', {
    foe: { fleeing: true },
    ...says('cameToNothing', false),
  });
  rule('nor detection', casts('detect monsters', {}), '', says('cameToNothing', false));
  rule('identify is owned up to', casts('identify', {}), '', noting(/identify/));
  rule('so is light on a gremlin', { ...casts('light', {}), monster: 'gremlin' }, '', noting(/gremlins/));
});

describe('spells on oneself', () => {
  const hurt = { heroIs: { hp: 10, timers: { blinded: 5 } } };
  const self = { direction: 'self' };
  rule('healing gives 6d4', { ...casts('healing', self), ...hurt }, '6d4=9', { hp: 9 });
  rule('skilled, it cures blindness', { ...casts('healing', self, ranked('healing')), ...hurt }, '6d4=9', {
    hp: 9,
    blinded: null,
  });
  rule('extra healing gives 6d8, and always does', { ...casts('extra healing', self), ...hurt }, '6d8=9', {
    hp: 9,
    blinded: null,
  });
  rule(
    'stone to flesh stops stoning',
    { ...casts('stone to flesh', self), heroIs: { timers: { stoning: 3 } } },
    '',
    { stoning: null },
  );
  rule(
    'one who floats already gains no turn for taking off',
    { ...casts('levitation', {}), heroIs: { timers: { levitating: 1 } } },
    '10..149=40',
    { levitating: 41 },
  );
  rule("5.0's confuse monster gives 1 or 2", { ...casts('confuse monster', {}), ...in50 }, '1d2=2', {
    confusingBlows: 2,
  });

  for (const [role, hp] of Object.entries({
    wizard: -6,
    monk: -6,
    priest: -6,
    knight: -15,
    healer: -15,
    rogue: -30,
  }))
    test(`a fireball at oneself deals a ${role} ${-hp} of 30`, async () => {
      const { hero, command } = await caster('fireball', { role });
      command({ type: 'cast', name: 'fireball', ...self }, '6d6=30');
      expect(hero.hp - 100).toBe(hp);
    });

  test.each([
    ['skilled', 10],
    ['expert', 20],
  ])('%s protection loses a point each %i turns', async (rank, turns) => {
    const { hero, command, upkeep } = await caster('protection', { level: 2, ...ranked('clerical', rank) });
    command({ type: 'cast', name: 'protection' });
    hero.energy = hero.maxEnergy;
    const seen = Array.from({ length: 2 * turns }, () => upkeep() && [hero.ac, hero.magicCancellation]);
    expect([turns - 1, turns, 2 * turns - 1, 2 * turns].map((turn) => seen[turn - 1].join())).toEqual([
      '8,1',
      '9,1',
      '9,1',
      '10,0',
    ]);
  });
});

const SIDE = 21;
const FIELD = Array.from({ length: SIDE }, (_, y) =>
  y === 10 ? `${'.'.repeat(10)}@${'.'.repeat(10)}` : '.'.repeat(SIDE),
);
const square = (dx, dy = 0) => ({ x: 10 + dx, y: 10 + dy });
const foe = (dx, dy, name = 'jackal') => ({ name, hp: 100, at: square(dx, dy) });

function caster(spell, hero, monsters = [foe(9, 9)], rules = 'nethack-3.6') {
  return setUp({
    ...{ rules, room: FIELD, monsters, ruleset: { failPercent: () => 0 }, setting: { gear: false } },
    hero: {
      role: 'wizard',
      level: 10,
      int: 12,
      wis: 12,
      hp: 100,
      ac: 10,
      maxEnergy: 100,
      spells: [spell],
      ...hero,
    },
  });
}

// spelleffects in spell.c.
test('each blast of a barrage but the first strays up to a square from the aim', async () => {
  const { command, monsters } = await caster('cone of cold', ranked('attack'), [
    foe(5, 0),
    foe(7, 2),
    foe(3, -2),
  ]);
  const strays = (x, y) => `-1..1=${x}, -1..1=${y}`;
  command({ type: 'cast', name: 'cone of cold', at: square(5) }, [
    '2..9=3',
    strays(1, 1),
    strays(1, 1),
    strays(0, 0),
  ]);
  expect(monsters.map(({ hp }) => 100 - hp)).toEqual([18, 12, 0]);
});

// cast_chain_lightning in 5.0's spell.c.
test.each([
  ['goes 2 squares each way', [foe(9, 9)], 16],
  ['stops short of a pet', [foe(9, 9), { ...foe(1, 0), side: 'hero' }], 14],
  ['ends at one who resists', [foe(1, 0, 'blue dragon')], 15],
  ['fans out from a foe', [foe(2, 0)], 16 + 3 * 2],
])('chain lightning %s', async (_, monsters, squares) => {
  const { game, fight } = await caster('chain lightning', {}, monsters, 'nethack-5.0');
  expect(game.commands.cast.area(fight, { name: 'chain lightning' })).toHaveLength(squares);
});

// tamedog in dog.c.
describe('charm monster', () => {
  const charm = casts('charm monster', {});
  rule('only calms a sleeper', { ...charm, foeIs: { timers: { asleep: 1 } } }, '', {
    foe: { side: 'peaceful' },
  });
  rule('ends a flight', { ...charm, foeIs: { fleeing: true } }, '', {
    foe: { side: 'hero', fleeing: false },
  });
  rule('frees the held', { ...charm, heroIs: { heldBy: 1 } }, '', { heldBy: -1, foe: { side: 'hero' } });
  rule(
    'is never resisted by a shopkeeper',
    { ...charm, monster: { name: 'shopkeeper', side: 'hostile' } },
    '',
    { foe: { side: 'peaceful' } },
  );
});

describe('the menu of spells', () => {
  const entry = async (spell, hero, ...more) => {
    const { game, fight } = await caster(spell, hero, ...more);
    return game.commands.cast.describe(fight, spell);
  };
  test('gives the aim, the cost and the school', async () => {
    expect(await entry('healing')).toEqual({
      name: 'healing',
      aim: 'direction',
      atSelf: true,
      cost: '5 Pw',
      failPercent: 0,
      detail: 'level 1 healing',
    });
    expect((await entry('identify')).detail).toMatch(/of no use here/);
  });
  test('a spell is remembered through its last turn', async () => {
    const left = (turns) => entry('sleep', { energy: 0, memory: { sleep: turns } });
    expect(await left(1)).toMatchObject({ aim: 'direction', failPercent: 0, blocked: expect.any(String) });
    expect(await left(0)).toMatchObject({
      aim: 'none',
      failPercent: 100,
      detail: 'forgotten',
      blocked: undefined,
    });
  });
  test('the starving can detect food, and the feeble restore ability', async () => {
    expect((await entry('detect food', { nutrition: 5 })).blocked).toBeUndefined();
    expect((await entry('restore ability', { str: 3 })).blocked).toBeUndefined();
  });
  test("5.0's stuck quarterstaff still casts", async () => {
    expect(
      (await entry('sleep', { wielding: 'cursed quarterstaff' }, undefined, 'nethack-5.0')).blocked,
    ).toBeUndefined();
  });
  test.each([
    [151, []],
    [150, ['hungry']],
    [51, ['hungry']],
    [50, ['weak']],
  ])('with %i food the hero is %j', async (nutrition, conditions) => {
    const { game, fight, hero } = await caster('sleep', { nutrition });
    expect(game.status(fight, hero)).toMatchObject({ fields: { Food: `${nutrition}` }, conditions });
  });
});

// regen_pw in allmain.c, and gethungry in eat.c.
describe('each turn', () => {
  const rule = rulesOf({ does: ({ upkeep }, script) => upkeep(script) });
  const onTurn = (turn, hero, more) => ({
    first: ({ fight }) => Object.assign(fight, { turn }),
    hero,
    ...more,
  });
  const spent = { energy: 0, maxEnergy: 9 };
  const eye = { ...spent, properties: ['energy regeneration'] };
  const food = (left) => ({ also: ({ hero }) => expect(hero.mind.nutrition).toBe(left) });

  rule('no energy returns between its turns', onTurn(17, spent), '', {});
  rule('but for one who regenerates it', onTurn(17, eye), '1d2=2', { energy: 2 });
  rule('Int and Wis of 29 give 1d2', onTurn(17, { ...eye, int: 17 }), '1d2=2', { energy: 2 });
  rule('it stops at the maximum', onTurn(17, { ...eye, energy: 8 }), '1d2=2', { energy: 1 });
  const laden = (burden) => onTurn(18, spent, { heroIs: { timers: { [burden]: 5 } } });
  rule('the stressed regain none', laden('stressed'), '', { stressed: 4 });
  rule('the burdened do', laden('burdened'), '1d2=1', { burdened: 4, energy: 1 });
  const breathing = { ...eye, wearing: ['amulet of magical breathing'] };
  rule('magical breathing adds nothing', onTurn(17, breathing), '1d2=1', { energy: 1 });
  rule('but 2 sides in 5.0', onTurn(17, breathing, in50), '1d4=1', { energy: 1 });
  rule('the first turn takes no food', onTurn(1), '', food(900));
  rule('slow digestion takes none', onTurn(2, { properties: ['slow digestion'] }), '', food(900));
  rule('hunger takes more on even turns', onTurn(2, { properties: ['hunger'] }), '', food(898));
  rule('and not on odd', onTurn(3, { properties: ['hunger'] }), '', food(899));
  rule('a sleeper eats 1 time in 10', onTurn(2, {}, { heroIs: { timers: { asleep: 2 } } }), '1 in 10: no', {
    asleep: 1,
    ...food(900),
  });
  rule('weakness is owned up to', onTurn(2, { nutrition: 51 }), '', noting(/hunger/));
  rule('from 50 food', onTurn(2, { nutrition: 52 }), '', noting());
});
