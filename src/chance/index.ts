export { OverBudget } from './budget.ts';
export { type Chain, type ChainOptions, chain } from './chain.ts';
export type { Accept, Collection, Dice, Rule } from './dice.ts';
export { Distribution } from './distribution.ts';
export { type DiceState, diceFrom, restoreDice, type SeededDice, seededDice } from './roller.ts';
export {
  type Odds,
  type SampleOptions,
  type SolveOptions,
  sample,
  solve,
  solveOrSample,
  standardError,
} from './solve.ts';
