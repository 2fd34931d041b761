import { describe, expect, test } from 'vitest';
import { CasterInFight, castInPassing } from '../../../src/games/hack/casting/monster/in-fight.ts';
import * as nethack from '../../../src/games/nethack/index.ts';
import { monsterMagic36, monsterMagic50 } from '../../../src/games/nethack/monster-magic/versions.ts';
import { HALL, having, monsterSpell, rulesOf } from '../../support/rule.ts';
import { setUp, underScript } from '../../support/scripted.ts';

const facing = (monsters, more) =>
  setUp({
    rules: 'nethack-3.6',
    room: HALL,
    hero: { level: 10, hp: 100 },
    monsters: monsters.map((name) => ({ name })),
    ...more,
  });

describe('a caster in a fight knows', () => {
  const set =
    (state) =>
    ({ monster }) =>
      Object.assign(monster, state);
  test.each([
    ['cancelled', set({ cancelled: true })],
    ['peaceful', set({ side: 'peaceful' })],
    ['misled', set({ guessX: 3 })],
    ['misled', set({ guessY: 0 })],
    ['hurt', ({ monster }) => monster.hp--],
    ['fast', set({ pace: 'fast' })],
    ['invisible', set({ invisible: true })],
    ['near sleepers', ({ fight, monsters }) => fight.setTimer(monsters[1], 'asleep', 1)],
    ['cloned', ({ monster, monsters }) => Object.assign(monsters[1], { species: monster.species })],
    ['done attacking', (_, caster) => caster.become('done attacking')],
  ])('when it is %s', async (state, arrange) => {
    const scene = await facing(['lich', 'newt']);
    Object.assign(scene.monster, { guessX: scene.hero.x, guessY: scene.hero.y });
    const caster = new CasterInFight(scene.fight, scene.monster);
    expect(caster.is(state)).toBe(false);
    arrange(scene, caster);
    expect([caster.is(state), caster.is('after a summons')]).toEqual([true, false]);
  });

  test.each([
    ['in the open', 3, 1, [false, false]],
    ["a knight's move away", 3, 2, [true, false]],
    ['behind a wall', 1, 4, [true, true]],
  ])('whether it is out of line and of sight, %s', async (_, x, y, states) => {
    const room = ['#####', '#@..#', '#...#', '###.#', '#...#', '#####'];
    const { fight, monster } = await facing([], { room, monsters: [{ name: 'lich', at: { x, y } }] });
    expect(
      ['out of line', 'out of sight'].map((state) => new CasterInFight(fight, monster).is(state)),
    ).toEqual(states);
  });
});

test('the log tells what a caster became, and how its spell went', async () => {
  const { run, monster } = await facing(['lich']);
  const lines = run('', (fight) => {
    const caster = new CasterInFight(fight, monster);
    for (const change of ['fast', 'invisible']) caster.become(change);
    for (const report of ['cast', 'fumbled', 'resisted', 'misdirected']) caster.report(report, 'stun');
  });
  expect(lines).toEqual([
    ...['lich afflicted faster', 'lich afflicted invisible', 'lich cast stun', 'lich castFailed stun'],
    ...['hero unharmed stun spell resisted', 'hero unharmed stun spell missed'],
  ]);
});

// dochug in monmove.c, and castmu in mcastu.c. The third spell of the list is haste self.
describe('a caster on the move', () => {
  const rule = rulesOf({
    monster: { name: 'orc shaman', level: 5 },
    distance: 7,
    does: ({ run, monster }, script) => run(script, (fight) => castInPassing(fight, monster)),
  });
  const took = (action) => ({ also: ({ result }) => expect(result).toBe(action) });
  const hasted = '0..4=2, 20 in 50: no';
  rule('casts from 7 squares', {}, hasted, { foe: { pace: 'fast', cooldown: 5 }, ...took(true) });
  rule('and not from 8', { distance: 8 }, '', took(false));
  rule('nor while it rests', { foeIs: { cooldown: 1 } }, '', took(false));
  rule('drops a spell that needs aim', {}, '0..4=0', took(false));
  rule('rests after a fumble too', {}, '0..4=2, 20 in 50: yes', { foe: { cooldown: 5 }, ...took(false) });
  rule('haste only undoes slowness', { foeIs: { pace: 'slow' } }, hasted, {
    foe: { pace: 'normal', cooldown: 5 },
  });
});

// cast_wizard_spell and cast_cleric_spell in mcastu.c.
describe('at its edges', () => {
  const rule = rulesOf({ monster: { name: 'arch-lich', level: 20 }, setting: { gear: false } });
  const spell = (name, more) => ({ does: monsterSpell(monsterMagic36.effects[name]), ...more });
  const spell50 = (name, more) => ({
    rules: 'nethack-5.0',
    does: monsterSpell(monsterMagic50.effects[name]),
    ...more,
  });
  const free = { ...having('free action'), heroIs: { timers: { stunned: 9 } } };

  rule('free action cuts any stun to 1', spell('stun', free), '', { stunned: 1, spared: 'resisted' });
  rule(
    'a weak caster drains 1 Strength',
    spell('drain strength', { monster: { name: 'lich', level: 6 } }),
    '',
    { str: -1 },
  );
  for (const name of ['drain strength', 'confusion', 'touch of death', 'destroy armor'])
    rule(`magic resistance stops ${name}`, spell(name, having('magic resistance')), '', {
      spared: 'resisted',
    });
  rule('reflection stops lightning', spell('lightning bolt', having('reflection')), '', {
    spared: 'resisted',
  });
  rule(
    'shock resistance leaves its flash',
    spell('lightning bolt', having('shock resistance')),
    '8d6=30, 1d100=50',
    { blinded: 50, spared: 'resisted' },
  );
  rule('fire resistance stops the pillar', spell('fire pillar', having('fire resistance')), '8d6=30', {
    spared: 'resisted',
  });
  rule('free action cuts paralysis to 1', spell('paralyze', having('free action')), '', {
    paralyzed: 1,
    spared: 'resisted',
  });
  rule(
    'hallucination stops the touch of death',
    spell('touch of death', { heroIs: { timers: { hallucinating: 5 } } }),
    '7 in 20: yes',
    { spared: 'resisted' },
  );
  rule('the touch of death may fail', spell('touch of death'), '7 in 20: no', { spared: 'resisted' });
  rule(
    'a pillar of fire burns slime away',
    spell('fire pillar', { heroIs: { timers: { sliming: 9 } } }),
    '8d6=30',
    { hp: -30, sliming: null },
  );
  rule('a geyser is physical', spell('geyser', having('half physical damage')), '8d6=31', { hp: -16 });
  rule(
    "5.0's drain leaves a hit point for each level",
    spell50('drain strength', { hero: { str: 3, hp: 14 } }),
    '1d14=2, 2d4=3',
    { hp: -7, maxHp: -4 },
  );
  rule(
    "5.0's touch kills when half of it is all one has",
    spell50('touch of death', { hero: { hp: 35 } }),
    '7 in 20: yes, 8d6=20',
    { dead: true },
  );
});

test.each([
  ['summon monsters', 2, '', ['nasties', 1]],
  ['summon monsters', 9, '1d3=3', ['nasties', 3]],
  ['summon insects', 9, '1d10=2', ['insects', 4]],
  ['summon insects', 9, '1d10=9', ['insects', 10]],
  ['clone wizard', 9, '', ['clone', 1]],
])('%s at a hero of level %i, on "%s", calls %j', (name, level, script, call) => {
  const calls = [];
  const target = { stat: () => level, summon: (kind, count) => calls.push([kind, count]) };
  underScript(script, (dice) => monsterMagic36.effects[name](dice, { level: 20 }, target));
  expect(calls).toEqual([call]);
});

describe("a caster of one's own", () => {
  const {
    castAt,
    castOnTheMove,
    chooseSpell,
    coolDown,
    levelAt,
    makeCaster,
    nethack36,
    speciesNamed,
    withSpell,
  } = nethack;
  const target = { has: () => false, hurt: () => true, afflict() {} };
  const under = (script, use, caster) => underScript(script, (dice) => use(dice, caster, target));
  const shaman = (options, rules = nethack36) => makeCaster(rules, 'orc shaman', { level: 5, ...options });

  test('can be of a record of its own', () => {
    const species = { ...speciesNamed(nethack36, 'orc shaman'), name: 'hedge witch', level: 4 };
    expect(makeCaster(nethack36, species)).toMatchObject({ species, level: 4, id: 1, cooldown: 0 });
  });

  test('gives the spells that took effect, and heals its creature', () => {
    const healed = [];
    const caster = shaman({ is: (state) => state === 'hurt', heal: (amount) => healed.push(amount) });
    expect([under('0..4=1, 20 in 50: no, 3d6=9', castAt, caster), healed]).toEqual([['cure self'], [9]]);
    expect(under('0..4=2, 20 in 50: no', castOnTheMove, shaman())).toBe('haste self');
  });

  test('cools down to 0, and forgets the last turn', () => {
    const caster = Object.assign(shaman(), { cooldown: 1 });
    for (const state of ['after a summons', 'done attacking', 'fast']) caster.become(state);
    coolDown(caster);
    coolDown(caster);
    expect([caster.cooldown, ...caster.states]).toEqual([0, 'fast']);
  });

  test('chooses nothing at level 0, and from its list before a fixed spell', () => {
    expect(under('', chooseSpell, shaman({ level: 0 }))).toBeUndefined();
    expect(under('', chooseSpell, makeCaster(nethack36, 'Angel'))).toBe('magic missile');
  });

  test('aims a new spell, and knows it from level 1, unless told otherwise', () => {
    const knowing = (more) =>
      shaman(
        { level: 1 },
        withSpell(nethack36, { name: 'sting', list: 'mage', oneIn: 4, effect() {}, ...more }),
      );
    expect(under('1 in 4: yes', chooseSpell, knowing())).toBe('sting');
    expect(under('', chooseSpell, knowing({ fromLevel: 2 }))).toBe('psi bolt');
    expect(under('1 in 4: yes', castOnTheMove, knowing())).toBeUndefined();
    const unaimed = Object.assign(knowing({ directed: false }), { level: 5 });
    expect(under('1 in 4: yes, 20 in 50: no', castOnTheMove, unaimed)).toBe('sting');
  });

  test('is made at a level that suits the depth', () => {
    const lich = speciesNamed(nethack36, 'lich');
    expect([levelAt(lich, 1, 1), levelAt(lich, 21, 15), levelAt(lich, 255, 30)]).toEqual([10, 14, 16]);
    for (const [depth, level] of [
      [0, 1],
      [256, 1],
      [1, 0],
      [1, 31],
    ])
      expect(() => levelAt(lich, depth, level)).toThrow(nethack.Refusal);
  });

  test.each([
    ['dice', () => castAt({}, shaman(), target)],
    ['caster', () => under('', castAt, {})],
    ['caster', () => coolDown({})],
    ['target', () => underScript('', (dice) => castAt(dice, shaman(), {}))],
    ['species', () => makeCaster(nethack36, { name: 'lich' })],
    ['species', () => levelAt('lich', 1, 1)],
    ['effect', () => nethack.withEffect(nethack36, 'stun', 5)],
    ['spell', () => nethack.withEffect(nethack36, 5, () => {})],
  ])('a bad %s is refused by name', (name, call) => {
    expect(call).toThrow(nethack.Refusal);
    expect(call).toThrow(name);
  });
});
