import { checkLimit, LIMITS } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import type { Dice } from '../../chance/index.ts';
import type { EncounterGame } from '../../engine/game.ts';
import { type Company, setStage } from '../../engine/setup/stage.ts';
import { Trials } from '../../engine/trials.ts';
import type { Context } from '../question.ts';
import { gameOf } from '../rulesets.ts';
import type { Tally, Trial } from '../sampling/tally.ts';
import { addTotals, figuresOf, type Measures, noteTrials, type SampledFigures } from './figures.ts';
import { type Conventions, type FightQuery, lineupOf, noteSetting, USUAL_TRIALS, workOf } from './query.ts';

/** The same fight again, with one protection more. */
export interface RankedProtection {
  readonly name: string;
  readonly death: number;
  readonly meanDamage: number;
  /** With a plan. */
  readonly win?: number;
  /** How much lower the chance of death is than without it. */
  readonly saves: number;
  /** Of `saves`. */
  readonly standardError: number;
  readonly standardErrors: Pick<Measures, 'death' | 'meanDamage' | 'win'>;
}

export interface FightFigures extends SampledFigures {
  readonly method: 'sampled';
  readonly trials: number;
  readonly seed: number;
  readonly monsters: readonly Company[];
  /** If asked for: the best first. */
  readonly protections?: readonly RankedProtection[];
}

const games = new WeakMap<Ruleset, Promise<EncounterGame>>();

/** A race sets up hundreds of fights under one ruleset. Only a race file makes its game differ by the query. */
function sharedGame(ruleset: Ruleset, query: FightQuery): Promise<EncounterGame> {
  if (query.races !== undefined) return gameOf(ruleset, query);
  const game = games.get(ruleset) ?? gameOf(ruleset, query);
  games.set(ruleset, game);
  return game;
}

/** A question's `trial`, for any question that samples the engine. */
export async function fightTrial(
  query: FightQuery,
  ruleset: Ruleset,
  conventions: Conventions,
): Promise<Trial> {
  const game = await sharedGame(ruleset, query);
  const trials = new Trials(setStage(game, lineupOf(game, query, conventions), new Notes()), query.plan);
  const flush = (tally: Tally): void => addTotals(tally, trials.takeTotals());
  return Object.assign((dice: Dice): void => trials.fight(dice), { flush });
}

/** The `answer` that goes with it. */
export async function answerFight(
  query: FightQuery,
  ruleset: Ruleset,
  context: Context,
  conventions: Conventions,
): Promise<FightFigures> {
  const { notes } = context;
  const game = await gameOf(ruleset, query);
  const lineup = lineupOf(game, query, conventions);
  const stage = setStage(game, lineup, notes);
  noteSetting(query, stage.setting, notes);
  const { trials = USUAL_TRIALS, seed = 1 } = query;
  const extras = query.protections
    ? game.fight.protections(stage.models.hero, lineup.hero, stage.setting, stage.models.monsters)
    : [];
  const total = extras.length + 1;
  checkLimit(workOf(query, conventions) * total, LIMITS.work, 'trials times turns times actors', 'trials');
  const sample = (hero: FightQuery['hero'], done: number): Promise<Tally> =>
    context.sample({ ...query, rules: ruleset.id, hero, trials, seed }, { done, total });

  const tally = await sample(query.hero, 0);
  noteTrials(tally, notes);
  const figures = figuresOf(tally, stage, query.plan !== undefined);
  const protections: RankedProtection[] = [];
  for (const [index, { name, hero }] of extras.entries()) {
    const guarded = figuresOf(await sample(hero, index + 1), stage, query.plan !== undefined);
    protections.push(compare(name, guarded, figures));
  }
  protections.sort((a, b) => a.death - b.death || (b.win ?? 0) - (a.win ?? 0) || a.meanDamage - b.meanDamage);
  return {
    method: 'sampled',
    trials,
    seed,
    monsters: stage.company,
    ...figures,
    ...(query.protections && { protections }),
  };
}

function compare(name: string, guarded: SampledFigures, plain: SampledFigures): RankedProtection {
  const chief = ({ death, meanDamage, win }: Measures): RankedProtection['standardErrors'] => ({
    death,
    meanDamage,
    ...(win !== undefined && { win }),
  });
  return {
    name,
    ...chief(guarded),
    saves: plain.death - guarded.death,
    standardError: Math.hypot(guarded.standardErrors.death, plain.standardErrors.death),
    standardErrors: chief(guarded.standardErrors),
  };
}
