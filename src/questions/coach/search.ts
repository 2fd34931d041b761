import { standardError } from '../../chance/index.ts';
import { CHARGE, type PlanPart } from '../../engine/adviser.ts';
import type { Plan } from '../../engine/plan.ts';
import { laterSeed } from '../sampling/later-seed.ts';
import { type Ranked, raceOn, type Score, type Stretch, type Track } from '../sampling/racing.ts';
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
  end: (score) => score.death + 0.002 * score.escaped + undecidedOf(score),
} as const satisfies Record<string, Loss>;

export interface Search {
  readonly sparring: Sparring;
  /** For shorter fights, since a plan that holds out for a whole one costs ten times as much as the rest. */
  readonly sprint: Sparring;
  readonly moves: readonly PlanPart[];
  readonly loss: Loss;
  readonly seed: number;
  /** The most moves that are added to a plan. */
  readonly depth: number;
  /** The most plans to give back. */
  readonly wanted: number;
  /** Whether the plain plan ever dies. */
  readonly isDeadly: boolean;
  /** What the monsters have been seen to inflict. */
  readonly troubles: ReadonlySet<string>;
  /** In actions. */
  readonly budget: number;
  /** About what one trial costs. */
  readonly actions: number;
  /** The hero's most hit points. */
  readonly hp: number;
}

const ROLES: readonly PlanPart['role'][] = ['cure', 'rescue', 'opening', 'attack', 'stance'];
/** How many plans grow on. */
const BEAM = 3;
/** After the first round, all but the best plan try only so many of the moves that did best in it. */
const PROMISING = 10;
/** Where deaths are too rare to rank plans by, wounds show which way safety lies. */
const WEIGHT_OF_WOUNDS = 0.01;
const COST_OF_A_MOVE = 0.0005;
const PRUNING_DICE = 0xcafe;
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

/** A trial of a line is a fight from one start, and the starts take turns. */
async function scoreOn(
  { sparring }: Search,
  line: Line,
  stretch: Pick<Stretch, 'seed' | 'from' | 'trials'>,
): Promise<Score & { bouts: Bout[] }> {
  const trials = Math.ceil(stretch.trials / sparring.starts.length);
  const bouts = await sparring.play(planOf(line), { ...stretch, trials });
  return { ...meanOf(bouts), trials: stretch.trials, bouts };
}

/** `actions` is about what one trial of them costs. */
async function bestOf(
  search: Search,
  lines: readonly Line[],
  rules: { keep: number; round: number; budget: number; actions: number },
): Promise<Ranked<Line>[]> {
  const { loss, hp } = search;
  const track: Track<Line> = {
    fightsOf: () => 1,
    async score(field, stretch) {
      const scores: Score[] = [];
      for (const line of field) scores.push(await scoreOn(search, line, stretch));
      return scores;
    },
  };
  const lossOf = (one: Ranked<Line>): number =>
    loss(one) + WEIGHT_OF_WOUNDS * Math.max(0, one.meanDamage / hp) + COST_OF_A_MOVE * one.candidate.length;
  const [field, seed] = [distinct(lines), laterSeed(search.seed, rules.round)];
  // A race with nobody to drop is not run, and these must be put in order all the same.
  const keep = Math.max(1, Math.min(rules.keep, field.length - 1));
  return raceOn(track, field, { ...rules, keep, seed, threaded: false, lossOf, mostTrials: MOST_TRIALS });
}

/** The line without the moves that are never made, or that are not worth making. */
async function pruned(
  search: Search,
  { candidate: whole, actions }: Ranked<Line>,
  budget: number,
): Promise<Line> {
  if (whole.length === 1) return whole;
  const { loss } = search;
  const isOptional = ({ role, isVital }: PlanPart): boolean => role !== 'stance' && !isVital;
  const affordable = Math.floor(budget / (actions || search.actions) / (1 + whole.filter(isOptional).length));
  const stretch = {
    seed: laterSeed(search.seed, PRUNING_DICE),
    trials: Math.max(60, Math.min(MOST_TRIALS, affordable)),
  };
  const first = await scoreOn(search, whole, stretch);
  let step = 0;
  const isMade = ({ steps }: PlanPart): boolean =>
    steps.map(() => step++).some((at) => first.bouts.some(({ done }) => done[at]));
  const made = whole.flatMap((move) => (isMade(move) ? move : move.role === 'stance' ? CHARGE : []));
  const mark = loss(first);
  const allowed =
    mark + Math.min(0.005, standardError(Math.min(1, mark), stretch.trials) / 2) + COST_OF_A_MOVE;
  let line = made;
  for (const move of made.filter(isOptional).reverse()) {
    const shorter = line.filter((other) => other !== move);
    if (loss(await scoreOn(search, shorter, stretch)) <= allowed) line = shorter;
  }
  // So few trials can miss a rare need, so a vital move stays if its trouble comes up under any plan.
  const troubles = new Set(line.flatMap(({ steps }) => steps.map(({ afflicted }) => afflicted)));
  const isNeeded = ({ isVital = false, steps }: PlanPart): boolean =>
    isVital &&
    steps.some(({ afflicted }) =>
      afflicted === undefined ? search.isDeadly : troubles.has(afflicted) || search.troubles.has(afflicted),
    );
  return [
    ...whole.filter((move) => move.role !== 'stance' && (line.includes(move) || isNeeded(move))),
    ...line.slice(-1),
  ];
}

/** Keeps the first of those that differ only in a threshold, a count or an order. */
function unlike(lines: readonly Ranked<Line>[]): Ranked<Line>[] {
  const kindOf = ({ role, family, steps }: PlanPart): string =>
    role === 'stance' ? JSON.stringify(steps) : family;
  const kinds = lines.map(({ candidate }) => candidate.map(kindOf).sort().join());
  return lines.filter((_, at) => kinds.indexOf(kinds[at] as string) === at);
}

/** The best few plans, the best first. Each round tries the ways of adding or changing one move of the best so far. */
export async function searchPlans(search: Search): Promise<Line[]> {
  const { moves, depth, wanted } = search;
  const share = search.budget / (depth + 2);
  const isCalledFor = ({ steps }: PlanPart): boolean =>
    steps.every(
      ({ afflicted }) =>
        afflicted === undefined || search.troubles.has(afflicted === 'engulfed' ? 'held' : afflicted),
    );
  const choices = [...moves.filter((move) => !move.isVital && isCalledFor(move)), CHARGE];
  const usual = choices.filter(({ isVariant }) => !isVariant);
  const root = inOrder([...moves.filter(({ isVital }) => isVital), CHARGE]);
  const grown = (line: Line, some: readonly PlanPart[]): Line[] => {
    const variants = choices.filter(
      ({ family, role }) => role !== 'stance' && line.some((move) => move.family === family),
    );
    return [line, ...[...some, ...variants].flatMap((move) => withMove(line, move))];
  };
  const costOf = (lines: readonly Score[]): number =>
    Math.max(search.actions, ...lines.map(({ actions }) => actions));

  const growth = { ...search, sparring: search.sprint };
  const singles = await bestOf(growth, grown(root, usual), {
    keep: PROMISING,
    round: 0,
    budget: share,
    actions: search.actions,
  });
  const promising = usual.filter(
    (move) => move === CHARGE || singles.some(({ candidate }) => candidate.includes(move)),
  );
  let beam = unlike(singles).slice(0, BEAM);
  const finalists = [...beam];
  for (let round = 1; round < depth; round++) {
    const field = beam.flatMap(({ candidate }, at) =>
      grown(candidate, at === 0 && depth > 2 ? usual : promising),
    );
    const leader = keyOf(beam[0]?.candidate ?? root);
    const rules = { keep: BEAM + 1, round, budget: share, actions: costOf(beam) };
    beam = unlike(await bestOf(growth, field, rules)).slice(0, BEAM);
    finalists.push(...beam);
    if (keyOf(beam[0]?.candidate ?? root) === leader && round > 1) break;
  }
  const last = { keep: wanted, round: depth, budget: share, actions: costOf(finalists) };
  const best = unlike(
    await bestOf(
      search,
      finalists.map(({ candidate }) => candidate),
      last,
    ),
  );
  const lines: Line[] = [];
  for (const [at, one] of best.entries()) lines.push(await pruned(search, one, share / (at === 0 ? 2 : 4)));
  return distinct(lines);
}
