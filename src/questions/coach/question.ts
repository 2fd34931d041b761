import type * as v from 'valibot';
import { checkWork } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { Plan } from '../../engine/plan.ts';
import { PLACE_KEYS } from '../../engine/setup/lineup.ts';
import { setStage } from '../../engine/setup/stage.ts';
import { adviserOf, playPlainly, TURNS, USUAL_DISTANCES } from '../danger/meeting.ts';
import { FIGHT_KEYS, lineupOf, workOf } from '../fight/query.ts';
import { type Context, type Question, queryOf } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import { COACHING_KEYS, Coach } from './coaching.ts';
import { type Coached, type Coaching, figuresAt } from './figures.ts';
import { noiseBetween } from './ranking.ts';
import type { Start } from './sparring.ts';

const schema = queryOf({
  hero: FIGHT_KEYS.hero,
  monster: FIGHT_KEYS.monster,
  monsters: FIGHT_KEYS.monsters,
  /** `natural` by default. */
  setting: FIGHT_KEYS.setting,
  room: FIGHT_KEYS.room,
  /** Without a `room`, each plan has by default the worse of 1 and 5. */
  distance: FIGHT_KEYS.distance,
  moves: FIGHT_KEYS.moves,
  summons: FIGHT_KEYS.summons,
  gear: FIGHT_KEYS.gear,
  races: FIGHT_KEYS.races,
  /** 100 by default. */
  turns: PLACE_KEYS.turns,
  ...COACHING_KEYS,
});

type Query = v.InferOutput<typeof schema>;
type Scene = Omit<Query, keyof typeof COACHING_KEYS>;

export interface CoachFigures extends Coaching {
  /** For a hero without `canPray`: the best plan that a quick search finds with a safe prayer, if that is clearly safer. */
  readonly withPrayer?: Coached;
}

/** About how many times the trials of one plan are played in all. */
const PLANS_JUDGED = 12;
/** A smaller chance of death is not worth a prayer. */
const SLIGHT = 0.005;

async function startsOf(scene: Scene, ruleset: Ruleset, notes: Notes): Promise<[Start, ...Start[]]> {
  const { setting = 'natural', turns = TURNS, room, distance } = scene;
  const game = await gameOf(ruleset, scene);
  const distances = distance === undefined && room === undefined ? USUAL_DISTANCES : [distance ?? 1];
  return distances.map((steps) => {
    const conventions = { turns, setting: steps > 1 ? { moves: true } : {} };
    const lineup = lineupOf(game, { ...scene, setting, distance: steps, plan: {} }, conventions);
    return { stage: setStage(game, lineup, notes), distance: steps };
  }) as [Start, ...Start[]];
}

/** With `danger`'s defaults, its very trials are played again, to count what the plan uses. */
async function plainly(
  coach: Coach,
  plans: readonly Plan[],
  { seed = 1, trials, ...query }: Query,
  context: Context,
): Promise<Coached> {
  const { rules, pack, races, hero, monster, monsters, distance, setting = 'natural', turns = TURNS } = query;
  const isUsual =
    setting === 'natural' &&
    turns === TURNS &&
    (query.room ?? query.moves ?? query.summons ?? query.gear) === undefined;
  if (!isUsual) return coach.bestAmong(plans);
  const meeting = { rules, pack, races, hero, monster, monsters, distance };
  const [worst] = await playPlainly(context, meeting, plans, {
    seed,
    trials,
    part: { done: 0, total: 1_000 },
  });
  return coach.judge(worst.fight.plan, worst.trials, worst.fight.distance);
}

async function withPrayer(
  query: Query,
  ruleset: Ruleset,
  best: Coached,
  context: Context,
): Promise<Coached | undefined> {
  if (best.death < SLIGHT || query.goal === 'win') return undefined;
  const hero = { ...query.hero, canPray: true };
  const starts = await startsOf({ ...query, hero }, ruleset, new Notes());
  const coach = new Coach(context, starts, { ...query, quick: true }, true);
  const prayed = await coach.withPrayer(best);
  if (!prayed) return undefined;
  const isSafer = best.death - prayed.death > noiseBetween(best.death, prayed.death, best.trials);
  return isSafer ? prayed : undefined;
}

/** What do I do now? Searches the plans that this hero's pack and spells allow. */
export const question: Question<typeof schema, Ruleset, CoachFigures> = {
  schema,
  figures: figuresAt('plans.*', 'ending', 'plain', 'withPrayer'),
  async answer(asked, ruleset, context) {
    const { notes } = context;
    const query = { ...asked, rules: ruleset.id };
    const { turns = TURNS, trials = 200 } = query;
    const starts = await startsOf(query, ruleset, notes);
    checkWork(PLANS_JUDGED * starts.length * workOf({ ...query, trials }, { turns }));
    if (query.turns === undefined) notes.assume(`the fight lasts at most ${turns} turns`);
    const { game } = starts[0].stage;
    if (query.room === undefined && query.setting !== 'duel')
      notes.assume(`the room is open and lit${game.tactics?.flee ? ', with stairs 13 steps away' : ''}`);
    const mayPray =
      game.commands.pray !== undefined && (query.hero as { canPray?: boolean }).canPray === undefined;
    if (mayPray) notes.assume('prayer is not known to be safe, so no plan prays: hero.canPray settles it');

    if (context.estimate && !query.quick) {
      const first = await context.ask({ ...query, quick: true } as Query);
      context.estimate(first);
    }

    const coach = new Coach(context, starts, query);
    const coaching = await coach.advise(
      await plainly(coach, adviserOf(game).plainPlans(query.hero), query, context),
    );
    const [best = coaching.plain] = coaching.plans;
    const prayed = mayPray && (await withPrayer(query, ruleset, best, context));
    return { ...coaching, ...(prayed && { withPrayer: prayed }) };
  },
};
