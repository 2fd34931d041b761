import { fileURLToPath } from 'node:url';
import { seededDice, solve } from 'spellwright/chance';
import { install } from '../../scripts/ready.mjs';
import { EXACT_DEATH, rollDuel, solveDuel } from '../duel.mjs';
import { timeCall } from '../measure.mjs';

const PEERS = new URL('../peers/peers.mjs', import.meta.url).href;
const TRIALS = 1_000_000;

export const hundredDice = () => () => solve((dice) => dice.roll(100, 20)).mean();
export const duelSolved = () => solveDuel;
export const duelRolled = () => () => {
  const dice = seededDice(1);
  let deaths = 0;
  for (let trial = 0; trial < TRIALS; trial++) if (rollDuel(dice)) deaths++;
  return deaths / TRIALS;
};

/** A time counts only if its answer is right. */
function giving(wanted, within, timed) {
  if (!(Math.abs(timed.result - wanted) <= within)) throw new Error(`got ${timed.result}, not ${wanted}`);
  return timed;
}

export default function* rows() {
  install(fileURLToPath(new URL('.', PEERS)));
  yield {
    work: 'exact 100d20',
    ours: giving(1050, 1e-6, timeCall(import.meta.url, 'hundredDice')),
    against: 'WebPPL',
    peer: giving(1050, 1e-6, timeCall(PEERS, 'webppl', ['100d20.wppl'], { runs: 1 })),
    atLeast: 100,
  };
  yield {
    work: 'the duel, solved exactly',
    ours: giving(EXACT_DEATH, 1e-12, timeCall(import.meta.url, 'duelSolved')),
    against: 'WebPPL',
    peer: giving(EXACT_DEATH, 1e-9, timeCall(PEERS, 'webppl', ['duel.wppl'], { runs: 1 })),
    atLeast: 20,
  };
  yield {
    work: 'the duel, rolled a million times through Dice',
    ours: giving(EXACT_DEATH, 0.003, timeCall(import.meta.url, 'duelRolled')),
    against: "a hand-written loop over rot.js's generator",
    peer: giving(EXACT_DEATH, 0.003, timeCall(PEERS, 'duelByHand', [TRIALS])),
    atMost: 1,
  };
}
