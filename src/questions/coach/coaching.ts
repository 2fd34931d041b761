import * as v from 'valibot';
import { oneOf, yesOrNo } from '../../base/schema.ts';
import { standardError } from '../../chance/index.ts';
import type { Adviser, PlanPart } from '../../engine/adviser.ts';
import type { Arena } from '../../engine/arena.ts';
import type { Plan } from '../../engine/plan.ts';
import { adviserOf, trialsWithin } from '../danger/meeting.ts';
import { noteTrials } from '../fight/figures.ts';
import { type Context, SAMPLING_FIELDS } from '../question.ts';
import { laterSeed } from '../sampling/later-seed.ts';
import type { Coached, Coaching, Spent } from './figures.ts';
import { MOST_NOISE, noiseBetween, outdoes, ranked, SLIGHT } from './ranking.ts';
import { LOSSES, type Loss, planOf, searchPlans, undecidedOf, worstOf } from './search.ts';
import { arenaAt, type Bout, type Log, Sparring, type Start, shortened } from './sparring.ts';
import { moveInWords, planInWords, sentence, stepsOf } from './words.ts';

export const COACHING_KEYS = {
  /** `live`, the default, asks for the least death, and `win` for the best way to win. */
  goal: v.optional(oneOf(['live', 'win'])),
  /** A first answer, several times sooner, from a shallower search. */
  quick: v.optional(yesOrNo),
  ...SAMPLING_FIELDS,
};

export type Wishes = v.InferOutput<v.ObjectSchema<typeof COACHING_KEYS, undefined>>;

/** `search` and `figures` are in actions, and the second is for each plan. Plans grow in fights of so many `turns`. */
const EFFORT = {
  quick: { depth: 2, plans: 1, turns: 15, search: 40_000, figures: 10_000 },
  full: { depth: 5, plans: 3, turns: 40, search: 500_000, figures: 40_000 },
};
const SHARE_FOR_ENDING = 0.4;
const PILOT_TRIALS = 20;

/** Searches and judges plans for one hero in one fight. */
export class Coach {
  private readonly context: Context;
  private readonly sparring: Sparring;
  private readonly sprint: Sparring;
  private readonly log: Log;
  private readonly fight: Arena;
  private readonly adviser: Adviser;
  private readonly start: Start;
  private readonly wishes: Wishes & { readonly seed: number; readonly goal: Coaching['goal'] };
  private readonly effort: (typeof EFFORT)['full'];

  constructor(
    context: Context,
    starts: readonly [Start, ...Start[]],
    { seed = 1, goal = 'live', ...wishes }: Wishes,
    isAfterthought = false,
  ) {
    this.context = context;
    this.wishes = { ...wishes, seed, goal };
    this.effort = EFFORT[wishes.quick ? 'quick' : 'full'];
    const total = 2 * this.effort.search;
    this.log = { progress: { done: isAfterthought ? total : 0, total }, troubles: new Set() };
    this.sparring = new Sparring(context, starts, this.log);
    this.sprint = new Sparring(context, shortened(starts, this.effort.turns), this.log);
    this.start = starts[0];
    this.fight = arenaAt(this.start);
    this.adviser = adviserOf(this.start.stage.game);
  }

  /** The plan's figures from the worse start, or that at `distance`, on the dice of the query's own seed. */
  async judge(plan: Plan, trials = this.wishes.trials, distance?: number): Promise<Coached> {
    const { seed, goal } = this.wishes;
    const count = trials ?? trialsWithin(this.effort.figures, await this.costOf(plan));
    const bouts = await this.sparring.play(plan, { seed, trials: count }, distance);
    for (const { tally } of bouts) noteTrials(tally, this.context.notes);
    return this.coached(plan, worstOf(bouts, LOSSES[goal]));
  }

  /** For a hero who may pray: the better of `best` with prayer added, and what a new search finds. Absent if neither prays. */
  async withPrayer(best: Coached): Promise<Coached | undefined> {
    const { moves } = this.adviser.moves(this.fight, this.start.stage.game);
    const found = await this.search(best, moves, LOSSES[this.wishes.goal], 1, 1);
    const plans = [await this.prayerful(best.plan), ...found].filter((plan) =>
      stepsOf(plan).some(({ type }) => type === 'pray'),
    );
    return plans.length > 0 ? this.bestAmong(plans, best.trials) : undefined;
  }

  /** The plan, with prayer for low hit points and for those troubles that it would be needed for. */
  private async prayerful(plan: Plan): Promise<Plan> {
    const { moves } = this.adviser.moves(this.fight, this.start.stage.game);
    const prayers = moves.flatMap(({ steps }) => steps.filter(({ type }) => type === 'pray'));
    const rest = stepsOf(plan);
    const cures = rest.filter(({ afflicted }) => afflicted !== undefined);
    const others = rest.filter((step) => !cures.includes(step));
    const stretch = { seed: laterSeed(this.wishes.seed), trials: 10 * PILOT_TRIALS };
    const bouts = await this.sparring.play({ steps: [...cures, ...prayers, ...others] }, stretch);
    const needed = prayers.filter(
      ({ hpBelow }, at) => hpBelow ?? bouts.some(({ done }) => done[cures.length + at]),
    );
    return { steps: [...cures, ...needed, ...others] };
  }

  /** The best of some plans that are given whole. */
  async bestAmong(plans: readonly Plan[], trialsShown?: number): Promise<Coached> {
    const { seed, goal } = this.wishes;
    let [best, least] = [plans[0] as Plan, Infinity];
    for (const plan of plans.length > 1 ? plans : []) {
      const trials = trialsWithin(this.effort.figures / plans.length, await this.costOf(plan));
      const loss = LOSSES[goal](
        worstOf(await this.sparring.play(plan, { seed: laterSeed(seed), trials }), LOSSES[goal]),
      );
      if (loss < least) [best, least] = [plan, loss];
    }
    return this.judge(best, trialsShown);
  }

  async advise(plain: Coached): Promise<Coaching> {
    const { seed, goal } = this.wishes;
    const { stage } = this.start;
    const { moves: every, unused } = this.adviser.moves(this.fight, stage.game);
    const temptations = this.adviser.temptations(this.fight, every);
    // Only a quick search skips these: what fails on the nearest foe may work on the next, or on one that it summons.
    const isFutile = ({ steps: [first] }: PlanPart): boolean =>
      !first?.atSelf &&
      first?.type !== 'pray' &&
      temptations.some(({ step }) => step.type === first?.type && (step.name ?? first.name) === first.name);
    const moves = this.wishes.quick ? every.filter((move) => !isFutile(move)) : every;
    const found = await this.judgeEach(await this.search(plain, moves, LOSSES[goal], this.effort.plans, 1));
    const holds = goal === 'live' && ranked([...found, plain], goal)[0]?.holdsOff;
    const active = moves.filter(({ role, steps }) => role !== 'stance' || steps[0]?.type !== 'engrave');
    const endings = holds
      ? await this.judgeEach(await this.search(plain, active, LOSSES.end, 1, SHARE_FOR_ENDING))
      : [];
    const isWorthShowing = ({ death, win, escaped, trials }: Coached): boolean =>
      plain.death - death > Math.min(MOST_NOISE, noiseBetween(plain.death, death, trials)) ||
      win + escaped > plain.win + SLIGHT;
    const all = [...found, ...endings].filter((one) => one.words !== plain.words && isWorthShowing(one));
    const plans = ranked([plain, ...new Map(all.map((one) => [one.words, one])).values()], goal);
    const [first = plain] = plans;
    const ending = first.holdsOff ? plans.find(({ holdsOff }) => !holdsOff) : undefined;
    const advised = stepsOf(first.plan).filter(
      ({ afflicted, hpBelow }) => (afflicted ?? hpBelow) === undefined,
    );
    const warnings = temptations
      .map(({ step, reason }) => ({ move: step.type === 'pray' ? 'pray now' : moveInWords(step), reason }))
      .filter(({ move }) => !advised.some((step) => moveInWords(step) === move))
      .map(({ move, reason }) => ({ move, reason, words: sentence(`do not ${move}: ${reason}`) }));
    return {
      method: 'sampled',
      trials: first.trials,
      seed,
      turns: stage.turns - (this.start.position?.turn ?? 0),
      goal,
      death: first.death,
      win: first.win,
      escaped: first.escaped,
      undecided: first.undecided,
      monsters: stage.company,
      plans: plans.filter(
        (one, at) =>
          at === 0 ||
          one === ending ||
          (one !== plain && !plans.slice(0, at).some((better) => outdoes(better, one))),
      ),
      ...(ending && { ending }),
      plain,
      warnings,
      notConsidered: unused,
      standardErrors: { ...first.standardErrors },
    };
  }

  private async search(
    plain: Coached,
    moves: readonly PlanPart[],
    loss: Loss,
    wanted: number,
    share: number,
  ): Promise<Plan[]> {
    const { sparring, effort } = this;
    const lines = await searchPlans({
      sparring,
      sprint: this.sprint,
      moves,
      loss,
      wanted,
      seed: this.wishes.seed,
      depth: effort.depth,
      budget: effort.search * share,
      actions: (await this.costOf(plain.plan)) / sparring.starts.length,
      hp: this.fight.hero.maxHp,
      isDeadly: plain.death > 0,
      troubles: this.log.troubles,
    });
    return lines.map(planOf).filter((plan) => planInWords(plan, this.fight.hero.hp) !== plain.words);
  }

  private async judgeEach(plans: readonly Plan[]): Promise<Coached[]> {
    const judged: Coached[] = [];
    for (const plan of plans) judged.push(await this.judge(plan));
    return judged;
  }

  /** The actions in one trial from every start. */
  private async costOf(plan: Plan): Promise<number> {
    const bouts = await this.sparring.play(plan, { seed: laterSeed(this.wishes.seed), trials: PILOT_TRIALS });
    return bouts.reduce((sum, { actions }) => sum + actions, 0);
  }

  private coached(plan: Plan, bout: Bout): Coached {
    const { death, win, escaped, trials, done } = bout;
    const { distance } = bout.start;
    const undecided = Math.round(undecidedOf(bout) * trials) / trials;
    const spent = new Map<string, Spent>();
    for (const [at, step] of stepsOf(plan).entries()) {
      const [unit, name = 'prayer', mean = 0] = [this.adviser.unitOf(this.fight, step), step.name, done[at]];
      if (unit && mean > 0) spent.set(name, { name, unit, mean: mean + (spent.get(name)?.mean ?? 0) });
    }
    const error = (chance: number): number => standardError(chance, trials);
    return {
      plan: structuredClone(plan),
      words: planInWords(plan, this.fight.hero.hp),
      ...(distance !== undefined && { distance }),
      death,
      win,
      escaped,
      undecided,
      holdsOff: undecided > win + escaped,
      uses: [...spent.values()],
      trials,
      standardErrors: {
        death: error(death),
        win: error(win),
        escaped: error(escaped),
        undecided: error(undecided),
      },
    };
  }
}
