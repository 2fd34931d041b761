import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/chance/budget.ts';
import { chain, OverBudget } from '../../src/chance/index.ts';
import { solveSiege } from '../../src/chance/siege/solve.ts';
import { seeded } from '../support/odds.ts';

const [EARLY, LATE, DOOMED] = [1, 2, 4];

// Between them these use every word of a slate. Field 0 is plain, and fields 1 and 2 are blurred.
const ACTS = {
  blow: (dice, slate) => slate.hurt(dice.roll(3, 4)),
  graze: (dice, slate) => slate.wound(dice.between(1, 9), 2),
  kill: (dice, slate) => dice.chance(1, 7) && slate.hurt(Infinity),
  mark(dice, slate) {
    slate.note(EARLY);
    slate.hurt(2 * dice.below(3));
    if (dice.chance(1, 2)) slate.note(LATE | DOOMED);
  },
  tire(dice, slate) {
    if (slate.get(0) === 0) slate.hurt(5);
    else slate.set(0, dice.below(slate.get(0)));
  },
  sap(dice, slate) {
    const field = dice.pick([1, 2]);
    if (slate.get(field) === 0) slate.hurt(3);
    else slate.set(field, Math.max(0, slate.get(field) - dice.between(1, 3)));
  },
};

function siegeOf({ hp, rounds, names }) {
  const choices = [undefined, ...names.map((name) => ({ name }))];
  const steps = (slate) => [
    { choose: (dice) => dice.pick(choices), act: (dice, { name }) => ACTS[name](dice, slate) },
  ];
  const fields = [{ start: 2, size: 3 }, ...[2, 4].map((start) => ({ start, size: 5, blurred: true }))];
  return { hp, rounds, fields, deathNotes: DOOMED, plans: [{ chance: 1, steps }] };
}

/** The slow, obvious way: hit points and notes are part of the state. */
function bruteForce(siege) {
  const step = (before, dice) => {
    if (before.hp === 0) return before;
    const state = { ...before, values: [...before.values] };
    const [{ choose, act }] = siege.plans[0].steps({
      get: (field) => state.values[field],
      set: (field, value) => (state.values[field] = value),
      note: (notes) => (state.notes |= state.hp > 0 ? notes : 0),
      hurt: (amount) => (state.hp = Math.max(0, state.hp - amount)),
      wound: (amount, spared) =>
        (state.hp = amount < state.hp ? state.hp - amount : Math.min(state.hp, spared)),
    });
    const choice = choose(dice);
    if (choice) act(dice, choice);
    return state.hp > 0 ? state : { hp: 0, notes: state.notes | DOOMED, cause: choice.name };
  };
  const start = { hp: siege.hp, notes: 0, values: siege.fields.map((field) => field.start) };
  return chain({ start, step }).each(siege.rounds);
}

test('the siege solver agrees with brute force to twelve places', () => {
  const sieges = fc.record({
    hp: fc.integer({ min: 1, max: 24 }),
    rounds: fc.integer({ min: 1, max: 5 }),
    names: fc.subarray(Object.keys(ACTS), { minLength: 1 }),
  });
  const agrees = (options) => {
    const siege = siegeOf(options);
    const [toll, byRound] = [solveSiege(siege), bruteForce(siege)];
    const same = (got, test, states = byRound.at(-1)) => expect(got).toBeCloseTo(states.chanceThat(test), 12);
    for (const [lost, chance] of toll.lost.entries()) same(chance, ({ hp }) => hp === siege.hp - lost);
    for (const bit of [0, 1, 2]) same(toll.noted[bit], ({ notes }) => (notes >> bit) & 1);
    for (const name of options.names) same(toll.causes.get(name) ?? 0, ({ cause }) => cause === name);
    let dead = 0;
    for (const [round, chance] of toll.deaths.entries())
      same((dead += chance), ({ hp }) => hp === 0, byRound[round]);
  };
  fc.assert(fc.property(sieges, agrees), seeded(40));
});

test('the siege solver stops at its budget', () => {
  const siege = siegeOf({ hp: 5000, rounds: 1000, names: ['blow', 'sap'] });
  expect(() => solveSiege(siege, new Budget(5000))).toThrow(OverBudget);
});
