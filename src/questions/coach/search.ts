import type { Plan } from '../../engine/plan.ts';
import { CHARGE, type PlanPart } from '../../games/hack/index.ts';
import { errorOf } from '../danger/helps.ts';
import { type Ranked, raceOn, type Score, type Track } from '../sampling/racing.ts';
import type { Bout, Sparring } from './sparring.ts';

/** A plan, as the moves that it is made of. */
export type Line = readonly PlanPart[];

/** What a search makes least. */
export type Loss = (score: Score) => number;

export const undecidedOf = ({ death, win, escaped }: Score): number => Math.max(0, 1 - death - win - escaped);

/** The small terms only part plans that are otherwise alike. */
export const LOSSES = {
  live: (score) => score.death + 0.002 * score.escaped + 0.004 * undecidedOf(score),
  win: ({ win, death }) => 0.9 * (1 - win) + 0.1 * death,
  end: (score) => score.death + 0.002 * score.escaped + 0.5 * undecidedOf(score),
} as const satisfies Record<string, Loss>;

export interface Search {
  readonly sparring: Sparring;
  readonly moves: readonly PlanPart[];
  readonly loss: Loss;
  readonly seed: number;
  /** The most moves that are added to a plan. */
  readonly depth: number;
  /** In actions. */
  readonly budget: number;
  /** About what one trial costs. */
  readonly actions: number;
  /** The hero's most hit points. */
  readonly hp: number;
}

const ROLES: readonly PlanPart['role'][] = ['cure', 'rescue', 'opening', 'attack', 'stance'];
/** How many plans grow on, and how many are given back. */
const BEAM = 3;
/** After the first round, all but the best plan try only so many of the moves that did best in it. */
const PROMISING = 10;
/** Where deaths are too rare to rank plans by, wounds show which way safety lies. */
const WEIGHT_OF_WOUNDS = 0.01;
const COST_OF_A_MOVE = 0.0005;
const MOST_TRIALS = 1_500;

export const planOf = (line: Line): Plan => ({ steps: line.flatMap(({ steps }) => steps) });
export const keyOf = (line: Line): string => JSON.stringify(planOf(line));
export const distinct = (lines: readonly Line[]): Line[] => [
  ...new Map(lines.map((line) => [keyOf(line), line])).values(),
];

/** Resting on Elbereth takes every action, so any other rescue comes before it. */
const placeOf = ({ role, steps }: PlanPart): number => 2 * ROLES.indexOf(role) + Number(steps.length > 1);
const inOrder = (line: Line): Line => line.toSorted((a, b) => placeOf(a) - placeOf(b));

/** With the move first among its like, and with it last. */
function withMove(line: Line, move: PlanPart): Line[] {
  const rest = line.filter(({ family }) => family !== move.family);
  return [inOrder([move, ...rest]), inOrder([...rest, move])];
}

export const worstOf = (bouts: readonly Bout[], loss: Loss): Bout =>
  bouts.reduce((a, b) => (loss(b) > loss(a) ? b : a));

function meanOf(bouts: readonly Bout[]): Score {
  const mean = (key: keyof Score): number => bouts.reduce((sum, bout) => sum + bout[key], 0) / bouts.length;
  const [trials, death, win] = [mean('trials'), mean('death'), mean('win')];
  return {
    trials,
    death,
    win,
    escaped: mean('escaped'),
    meanDamage: mean('meanDamage'),
    actions: mean('actions'),
  };
}

async function bestOf(
  search: Search,
  lines: readonly Line[],
  keep: number,
  round: number,
  budget: number,
): Promise<Ranked<Line>[]> {
  const { sparring, loss, hp, actions } = search;
  const track: Track<Line> = {
    fightsOf: () => sparring.starts.length,
    async score(field, stretch) {
      const scores: Score[] = [];
      for (const line of field) scores.push(meanOf(await sparring.play(planOf(line), stretch)));
      return scores;
    },
  };
  const lossOf = (one: Ranked<Line>): number =>
    loss(one) + WEIGHT_OF_WOUNDS * Math.max(0, one.meanDamage / hp) + COST_OF_A_MOVE * one.candidate.length;
  const seed = search.seed + round;
  return raceOn(track, distinct(lines), {
    seed,
    actions,
    threaded: false,
    keep,
    budget,
    lossOf,
    mostTrials: MOST_TRIALS,
  });
}

/** The line without the moves that are never made, or that are not worth making. */
async function pruned(search: Search, whole: Line, budget: number): Promise<Line> {
  const { sparring, loss, actions } = search;
  const optional = whole.filter(({ isVital }) => !isVital).length;
  const trials = Math.max(
    100,
    Math.min(MOST_TRIALS, Math.floor(budget / actions / sparring.starts.length / optional)),
  );
  const play = (line: Line): Promise<Bout[]> =>
    sparring.play(planOf(line), { seed: search.seed + 0xcafe, trials });
  const bouts = await play(whole);
  let step = 0;
  const isMade = ({ steps }: PlanPart): boolean =>
    steps.map(() => step++).some((at) => bouts.some(({ done }) => done[at]));
  const made = whole.filter((move) => isMade(move) || move.role === 'stance');
  const mark = loss(meanOf(bouts));
  const allowed = mark + Math.min(0.005, errorOf(Math.min(1, mark), trials) / 2) + COST_OF_A_MOVE;
  let line = made;
  for (const move of made.filter(({ role, isVital }) => role !== 'stance' && !isVital).reverse()) {
    const shorter = line.filter((other) => other !== move);
    if (loss(meanOf(await play(shorter))) <= allowed) line = shorter;
  }
  // What is vital stays if it was ever needed, or the monster may yet make it so.
  const troubles = new Set(line.flatMap(({ steps }) => steps.map(({ afflicted }) => afflicted)));
  const isBackup = ({ isVital, steps: [first] }: PlanPart): boolean =>
    !!isVital && first?.afflicted !== undefined && troubles.has(first.afflicted);
  return whole.filter((move) => line.includes(move) || isBackup(move));
}

/** The best few plans, the best first. Each round tries every way of changing one move of the best so far. */
export async function searchPlans(search: Search): Promise<Line[]> {
  const { moves, depth } = search;
  const share = search.budget / (depth + 2);
  const choices = moves.filter(({ isVital }) => !isVital);
  const root = inOrder([...moves.filter(({ isVital }) => isVital), CHARGE]);
  const grown = (line: Line, some: readonly PlanPart[]): Line[] => [
    line,
    ...some.flatMap((move) => withMove(line, move)),
  ];

  const singles = (await bestOf(search, grown(root, choices), PROMISING, 0, share / 2)).map(
    ({ candidate }) => candidate,
  );
  const promising = [...choices.filter((move) => singles.some((line) => line.includes(move))), CHARGE];
  const unlike = (lines: readonly Line[]): Line[] => {
    const familiesOf = (line: Line): string =>
      line
        .map(({ family, role, steps }) => (role === 'stance' ? steps[0]?.type : family))
        .sort()
        .join();
    return lines.filter(
      (line, at) => lines.findIndex((other) => familiesOf(other) === familiesOf(line)) === at,
    );
  };
  const top = async (lines: readonly Line[], round: number, budget: number, keep = BEAM): Promise<Line[]> =>
    (await bestOf(search, lines, keep, round, budget)).map(({ candidate }) => candidate);

  let beam = await top(unlike(singles), 1, share / 2);
  const finalists = [...beam];
  for (let round = 2; round <= depth; round++) {
    const field = beam.flatMap((line, at) => grown(line, at === 0 ? [...choices, CHARGE] : promising));
    const [leader] = beam;
    beam = unlike(await top(field, round, share, BEAM + 1)).slice(0, BEAM);
    finalists.push(...beam);
    if (leader && beam[0] && keyOf(leader) === keyOf(beam[0])) break;
  }
  const best = unlike(await top(finalists, depth + 1, share, BEAM + 1)).slice(0, BEAM);
  const lines: Line[] = [];
  for (const line of best) lines.push(await pruned(search, line, share / best.length));
  return distinct(lines);
}
