import { standardError } from '../../chance/index.ts';
import type { Adviser, Help } from '../../engine/adviser.ts';
import type { Stage } from '../../engine/setup/stage.ts';
import type { Context } from '../question.ts';
import { byMerit, playEach, race, type Score, scoreOf } from '../sampling/racing.ts';
import {
  adviserOf,
  type Effort,
  type PlannedFight,
  type Played,
  trialsWithin,
  WORTH_THREADS,
} from './meeting.ts';

/** The same meeting, with one change. */
export interface HelpFigures {
  readonly name: string;
  /** `carried` and `habit` are to be had at once; `item` and `property` must be found. */
  readonly kind: Help['kind'];
  /** From trials that had no part in choosing it. With no `distance`, the worse of the two. */
  readonly death: number;
  readonly win: number;
  readonly trials: number;
  readonly standardErrors: { readonly death: number; readonly win: number };
}

/** In actions, unless the query gives its trials. */
const BUDGET = { atHand: 30_000, toFind: 170_000, figures: 120_000 };
const FINALISTS = { atHand: 2, toFind: 4 };
const FEWER_FINALISTS = { atHand: 1, toFind: 2 };
/** In standard errors. */
const TELLING = 2;

export function helpsFor(stage: Stage, { hero }: PlannedFight): Help[] {
  const protections = stage.game.fight.protections(stage.models.hero, hero, stage.setting);
  return adviserOf(stage.game).helps(hero, protections, stage.entrants.length);
}

export function helped(fight: PlannedFight, help: Help | undefined): PlannedFight {
  return help ? { ...fight, hero: help.hero, ...(help.room && { room: [...help.room] }) } : fight;
}

/** Whether the difference is more than the luck of the trials would explain. */
export function isSafer(
  changed: Pick<Score, 'death' | 'trials'>,
  plain: Pick<Score, 'death' | 'trials'>,
): boolean {
  const pooled =
    (changed.death * changed.trials + plain.death * plain.trials) / (changed.trials + plain.trials);
  const error = Math.hypot(standardError(pooled, changed.trials), standardError(pooled, plain.trials));
  return plain.death - changed.death > TELLING * error;
}

const isAtHand = ({ kind }: Help): boolean => kind === 'carried' || kind === 'habit';

/** Those that clearly help: what the hero carries, and then the rest, each with the best first. */
export async function rankHelps(
  context: Context,
  helps: readonly Help[],
  played: readonly [Played, ...Played[]],
  { seed, trials: wanted, isCrowded, actionCost = 1 }: Effort & Pick<Adviser, 'isCrowded' | 'actionCost'>,
): Promise<HelpFigures[]> {
  const [worst] = played;
  if (worst.death === 0) return [];
  const work = worst.trials * worst.actions;
  const common = { seed, actions: worst.actions, threaded: work * helps.length >= 4 * WORTH_THREADS };
  const heatsOf = (help: Help | null) => [{ fight: helped(worst.fight, help ?? undefined), weight: 1 }];
  const finalists: Help[] = [];
  // What is at hand races apart, so that it is not crowded out by what the hero may never find.
  for (const [at, group] of (['atHand', 'toFind'] as const).entries()) {
    const field = helps.filter((help) => isAtHand(help) === (group === 'atHand'));
    const budget = wanted === undefined ? BUDGET[group] / actionCost : (work * field.length) / 2;
    const rules = {
      ...common,
      heatsOf,
      control: null,
      keep: (isCrowded || actionCost > 1 ? FEWER_FINALISTS : FINALISTS)[group],
      budget,
    };
    const best = await race(context, field, {
      ...rules,
      mostTrials: worst.trials,
      part: { done: 1 + at, total: 4 },
    });
    finalists.push(...best.flatMap(({ candidate }) => candidate ?? []));
  }

  const fights = finalists.flatMap((help) => played.map(({ fight }) => helped(fight, help)));
  const trials =
    wanted ??
    Math.min(worst.trials, trialsWithin(BUDGET.figures / actionCost, fights.length * worst.actions));
  const scores = (await playEach(context, fights, { ...common, trials, part: { done: 3, total: 4 } })).map(
    scoreOf,
  );
  const worstOf = (at: number): Score =>
    scores.slice(at * played.length, (at + 1) * played.length).reduce((a, b) => (byMerit(a, b) < 0 ? b : a));
  return finalists
    .map(({ name, kind }, at) => ({ name, kind, ...worstOf(at) }))
    .filter((help) => isSafer(help, worst))
    .sort((a, b) => Number(b.kind === 'carried') - Number(a.kind === 'carried') || byMerit(a, b))
    .map(({ name, kind, death, win }) => {
      const standardErrors = { death: standardError(death, trials), win: standardError(win, trials) };
      return { name, kind, death, win, trials, standardErrors };
    });
}
