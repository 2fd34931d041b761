// The yardstick's duel, written as a user of spellwright/chance would write it.
import { chain } from 'spellwright/chance';

export const EXACT_DEATH = 0.49985100088689;
const [HP, ROUNDS] = [120, 10];

// A state is hit points times 8, plus a bit for each of the three spells that work only once.
const START = HP * 8;
const isDead = (state) => state < 8;
const onceBit = (spell) => (spell >= 4 && spell <= 6 ? 1 << (spell - 4) : 0);
const hurt = (state, damage) => (state >> 3 > damage ? state - 8 * damage : 0);
const anySpell = (dice) => dice.below(12);

function round(state, dice) {
  if (isDead(state)) return state;
  const spell = dice.redraw(anySpell, (drawn) => !(state & onceBit(drawn)));
  if (spell === 0) return hurt(state, dice.roll(13, 6));
  if (spell === 1) return hurt(state, dice.roll(8, 6));
  if (spell === 2) return hurt(state, (dice.roll(8, 6) + 1) >> 1);
  if (spell === 3) return dice.chance(48, 100) ? 0 : state;
  return state | onceBit(spell);
}

export const solveDuel = () => chain({ start: START, step: round }).after(ROUNDS).chanceThat(isDead);

export function rollDuel(dice) {
  let state = START;
  for (let done = 0; done < ROUNDS && !isDead(state); done++) state = round(state, dice);
  return isDead(state);
}
