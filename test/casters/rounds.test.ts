import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Budget } from '../../src/chance/budget.ts';
import { chain, OverBudget } from '../../src/chance/index.ts';
import { solveRounds } from '../../src/chance/rounds/solve.ts';
import { seeded } from '../support/odds.ts';

const [EARLY, LATE, DOOMED] = [1, 2, 4];

// Between them these use all of a RoundState. Field 0 is plain, and fields 1 and 2 are kept as odds.
const ACTS = {
  blow: (dice, state) => state.hurt(dice.roll(3, 4)),
  graze: (dice, state) => state.wound(dice.between(1, 9), 2),
  kill: (dice, state) => dice.chance(1, 7) && state.hurt(Infinity),
  fell(dice, state) {
    state.reduce((hp) => (hp < 9 ? 0 : hp));
    state.hurt(dice.between(0, 2));
    state.note(LATE);
  },
  halve: (_dice, state) => state.reduce((hp) => (hp >> 1) + 1),
  slap: (dice, state) => state.hurt(dice.between(5, 6)),
  mark(dice, state) {
    state.note(EARLY);
    state.hurt(2 * dice.below(3));
    if (dice.chance(1, 2)) state.note(LATE | DOOMED);
  },
  tire(dice, state) {
    if (state.get(0) === 0) state.hurt(5);
    else state.set(0, dice.below(state.get(0)));
  },
  sap(dice, state) {
    const field = dice.pick([1, 2]);
    if (state.get(field) === 0) state.hurt(3);
    else state.set(field, Math.max(0, state.get(field) - dice.between(1, 3)));
  },
};

function modelOf({ hp, rounds, names }) {
  const choices = [undefined, ...names.map((name) => ({ name }))];
  const steps = (state) => [
    { choose: (dice) => dice.pick(choices), act: (dice, { name }) => ACTS[name](dice, state) },
  ];
  const fields = [{ start: 2, size: 3 }, ...[2, 4].map((start) => ({ start, size: 5, asOdds: true }))];
  return { hp, rounds, fields, deathNotes: DOOMED, plans: [{ chance: 1, steps }] };
}

/** The slow, obvious way: hit points and notes are part of the state. */
function bruteForce(model) {
  const step = (before, dice) => {
    if (before.hp === 0) return before;
    const state = { ...before, values: [...before.values] };
    const [{ choose, act }] = model.plans[0].steps({
      get: (field) => state.values[field],
      set: (field, value) => (state.values[field] = value),
      note: (notes) => (state.notes |= state.hp > 0 ? notes : 0),
      hurt: (amount) => (state.hp = Math.max(0, state.hp - amount)),
      reduce: (left) => (state.hp = left(state.hp)),
      wound: (amount, spared) =>
        (state.hp = amount < state.hp ? state.hp - amount : Math.min(state.hp, spared)),
    });
    const choice = choose(dice);
    if (choice) act(dice, choice);
    return state.hp > 0 ? state : { hp: 0, notes: state.notes | DOOMED, cause: choice.name };
  };
  const start = { hp: model.hp, notes: 0, values: model.fields.map((field) => field.start) };
  return chain({ start, step }).each(model.rounds);
}

test('the model solver agrees with brute force to twelve places', () => {
  const models = fc.record({
    hp: fc.integer({ min: 1, max: 24 }),
    rounds: fc.integer({ min: 1, max: 5 }),
    names: fc.subarray(Object.keys(ACTS), { minLength: 1 }),
  });
  const agrees = (options) => {
    const model = modelOf(options);
    const [totals, byRound] = [solveRounds(model), bruteForce(model)];
    const same = (got, test, states = byRound.at(-1)) => expect(got).toBeCloseTo(states.chanceThat(test), 12);
    for (const [lost, chance] of totals.lost.entries()) same(chance, ({ hp }) => hp === model.hp - lost);
    for (const bit of [0, 1, 2]) same(totals.noted[bit], ({ notes }) => (notes >> bit) & 1);
    for (const name of options.names) same(totals.causes.get(name) ?? 0, ({ cause }) => cause === name);
    let dead = 0;
    for (const [round, chance] of totals.deaths.entries())
      same((dead += chance), ({ hp }) => hp === 0, byRound[round]);
  };
  fc.assert(fc.property(models, agrees), seeded(40));
});

test('the model solver stops at its budget', () => {
  const model = modelOf({ hp: 5000, rounds: 1000, names: ['blow', 'sap'] });
  expect(() => solveRounds(model, new Budget(5000))).toThrow(OverBudget);
});
