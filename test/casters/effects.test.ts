import { expect, test } from 'vitest';
import { seededDice, solve } from '../../src/chance/index.ts';
import { dnethack323, dnethackClassic, dnethackSpoiler } from '../../src/games/dnethack/index.ts';
import { castingAttack, castUnaimed, finishCast } from '../../src/games/hack/casting/monster/attack.ts';
import { castingAttacks, castingOf } from '../../src/games/hack/casting/monster/casting.ts';
import { makeCaster, nethack34, nethack36, nethack50 } from '../../src/games/nethack/index.ts';

/** A target that writes down all that is done to it. */
function witness(qualities = [], afflictions = []) {
  const log = [];
  const record =
    (call) =>
    (...args) =>
      log.push([call, ...args.filter((arg) => !arg.species)]) > 0;
  const calls = ['hurt', 'afflict', 'rid', 'drain', 'wound', 'harmGear', 'summon', 'upheave'];
  return {
    log,
    has: (quality) => qualities.includes(quality),
    suffers: (affliction) => afflictions.includes(affliction),
    ...Object.fromEntries(calls.map((call) => [call, record(call)])),
  };
}

function cast(ruleset, spell, target, { name = 'Wizard of Yendor', dice = seededDice(1) } = {}) {
  const caster = makeCaster(ruleset, name, { heal: (amount) => target.log.push(['heal', amount]) });
  finishCast(dice, castingOf(ruleset).spells.get(spell), caster, target, castingAttacks(caster.species)[0]);
  return [...target.log, ...caster.states];
}

test.each([nethack34, nethack36, nethack50, dnethackClassic, dnethackSpoiler])(
  'every spell of $id does something',
  (ruleset) => {
    const dice = seededDice(1);
    const idle = [...castingOf(ruleset).spells.keys()].filter((spell) =>
      Array.from({ length: 10 }, () => cast(ruleset, spell, witness(), { dice })).every(
        (log) => log.length === 0,
      ),
    );
    // Classic's search for a demon always fails.
    expect(idle).toEqual(ruleset === dnethackClassic ? ['summon devil'] : []);
  },
);

test('the spoiler has evil eye and summon devil as they were meant', () => {
  expect(cast(dnethackClassic, 'evil eye', witness())).toEqual([['hurt', expect.any(Number), 'evil eye']]);
  expect(cast(dnethackSpoiler, 'evil eye', witness())).toEqual([['drain', 'luck', 1]]);
  expect(cast(dnethackSpoiler, 'summon devil', witness())).toEqual([['summon', 'devil', 1]]);
});

test('magic resistance stops strangle only for one who wears an amulet', () => {
  const strangled = (qualities) => cast(dnethackClassic, 'strangle', witness(qualities)).length > 0;
  expect([[], ['magic resistance'], ['amulet']].map(strangled)).toEqual([true, true, true]);
  expect([['magic resistance', 'amulet'], ['artifact amulet']].map(strangled)).toEqual([false, false]);
});

test('nightmare confuses, stuns and brings hallucination in the ratio 2 : 1 : 3', () => {
  const [confused, stunned, hallucinating] = cast(
    dnethackClassic,
    'nightmare',
    witness(['magic resistance']),
  );
  expect([confused, hallucinating]).toEqual([
    ['afflict', 'confused', 2 * stunned[2], 'add'],
    ['afflict', 'hallucinating', 3 * stunned[2], 'add'],
  ]);
});

const oddsOf = (act, states = [], ruleset = nethack36) =>
  solve((dice) => {
    const caster = makeCaster(ruleset, 'lich', { level: 4, is: (state) => states.includes(state) });
    const target = { has: () => false, hurt: () => true, afflict() {}, uncounted: true };
    return `${act(dice, castingOf(ruleset), caster, target, castingAttacks(caster.species)[0])} ${caster.cooldown}`;
  }).toJSON();

test('on the move, a caster makes one draw and casts only what is undirected', () => {
  expect(oddsOf(castUnaimed)).toEqual({
    'undefined 0': 0.75,
    'haste self 6': 0.125,
    'undefined 6': 0.125,
  });
});

test('a cancelled caster does nothing, and a misled one wastes its directed spells', () => {
  expect(oddsOf(castingAttack, ['cancelled'])).toEqual({ 'undefined 0': 1 });
  expect(Object.keys(oddsOf(castingAttack, ['misled']))).not.toContain('psi bolt 6');
});

test('3.23 refuses to cast a spell whose effect is unknown', () => {
  expect(() => cast(dnethack323, 'psi bolt', witness())).toThrow(/not what the spells do/);
});
