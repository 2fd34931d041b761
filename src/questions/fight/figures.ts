import type { Notes } from '../../base/notes.ts';
import type { Stage } from '../../engine/setup/stage.ts';
import type { Group, Totals } from '../../engine/trials.ts';
import type { FigureKinds } from '../question.ts';
import type { Tally } from '../sampling/tally.ts';

type ByName = Readonly<Record<string, number>>;

/** A game may add means of its own, such as FIQHack's `meanEnergyLeft`. */
export interface Measures {
  /** The chance that the hero dies. */
  readonly death: number;
  /** Hit points lost by the end, net of healing. A death counts as all of them. */
  readonly meanDamage: number;
  /** Actions of hostile monsters. */
  readonly meanActions: number;
  /** Actions of the hero that were not lost to helplessness. */
  readonly meanHeroActions: number;
  /** With a plan: the chance that the hero is alive with no foe left. */
  readonly win?: number;
  /** In the natural setting, with a plan: the chance that the last foe leaves the level alive. */
  readonly fled?: number;
  /** With a plan: the chance that the hero leaves the level alive, or teleports by a step of the plan. */
  readonly escaped?: number;
  /** In the natural setting: the other monsters that appear, peaceful ones too. */
  readonly meanNewcomers?: number;
  /** With a plan: the turns that a fight lasts, however it ends. */
  readonly meanTurns?: number;
  /** With a plan: the turns that a won fight lasts; null if none was won. */
  readonly meanTurnsToWin?: number | null;
  /** The mean number of times that monsters cast each spell. */
  readonly casts: ByName;
  /** In FIQHack: the mean number of times that monsters zap, drink, read, blow, throw or shoot each item. */
  readonly uses?: ByName;
  /** The chance that each happens at least once. */
  readonly afflictions: ByName;
  /** The chance that the hero ends alive and in each condition. */
  readonly atEnd: ByName;
}

export interface SampledFigures extends Measures {
  /** The chance of being dead by the end of turn 1, 2 and so on. */
  readonly deathByTurn: readonly number[];
  /** The commonest first. */
  readonly deathByCause: ByName;
  /** Hit points lost by the end, with their chance. A death counts as all of them. */
  readonly damage: ByName;
  readonly standardErrors: Measures;
}

/** Hands a share of the trials to the tally that joins all shares. */
export function addTotals(tally: Tally, { sums, notModelled, deadlyLeftOut, assumed }: Totals): void {
  for (const { group, name, sum, squares } of sums) {
    tally.add(group, name, sum);
    tally.add(`${group} squared`, name, squares);
  }
  for (const what of notModelled) tally.add('notModelled', what);
  for (const name of deadlyLeftOut) tally.add('deadlyLeftOut', name);
  for (const what of assumed) tally.add('assumed', what);
}

/** Sorted, so that no thread's timing shows in the answer. */
export function namesIn(
  tally: Tally,
  measure: Group | 'notModelled' | 'deadlyLeftOut' | 'assumed',
): string[] {
  return [...(tally.counts.get(measure)?.keys() ?? [])].map(String).sort();
}

export function figuresOf(tally: Tally, stage: Stage, planned: boolean): SampledFigures {
  const mean = (group: Group, name: string): number => tally.share(group, name);
  const error = (group: Group, name: string): number => {
    const variance = Math.max(0, tally.share(`${group} squared`, name) - mean(group, name) ** 2);
    return Math.sqrt(variance / tally.trials);
  };
  let deaths = 0;
  const deathByTurn = Array.from({ length: stage.turns }, (_, turn) => {
    deaths += tally.counts.get('deaths')?.get(String(turn + 1)) ?? 0;
    return deaths / tally.trials;
  });
  const causes = namesIn(tally, 'causes').sort((a, b) => mean('causes', b) - mean('causes', a));
  const toWin = turnsToWin(tally);
  return {
    ...measures(tally, stage, planned, mean),
    ...(planned && { meanTurnsToWin: toWin?.mean ?? null }),
    deathByTurn,
    deathByCause: Object.fromEntries(causes.map((cause) => [cause, mean('causes', cause)])),
    damage: Object.fromEntries(namesIn(tally, 'damage').map((lost) => [lost, mean('damage', lost)])),
    standardErrors: {
      ...measures(tally, stage, planned, error),
      ...(planned && { meanTurnsToWin: toWin?.error ?? null }),
    },
  };
}

/** Over the fights that were won, if any was. */
function turnsToWin(tally: Tally): { mean: number; error: number } | undefined {
  const win = tally.share('figures', 'win');
  if (win === 0) return undefined;
  const mean = tally.share('figures', 'turnsIfWon') / win;
  const variance = Math.max(0, tally.share('figures squared', 'turnsIfWon') / win - mean ** 2);
  return { mean, error: Math.sqrt(variance / (win * tally.trials)) };
}

function measures(
  tally: Tally,
  stage: Stage,
  planned: boolean,
  of: (group: Group, name: string) => number,
): Measures {
  const { fight } = stage.game;
  const table = (group: Group, names: readonly string[]): ByName =>
    Object.fromEntries(names.map((name) => [name, of(group, name)]));
  const withSeen = (group: Group, names: readonly string[]): ByName =>
    table(group, [...names, ...namesIn(tally, group)]);
  // In the natural setting a model's kit is only one of many.
  const given = stage.setting.natural ? [] : stage.models.monsters;
  return {
    death: of('figures', 'death'),
    meanDamage: of('figures', 'meanDamage'),
    meanActions: of('figures', 'meanActions'),
    meanHeroActions: of('figures', 'meanHeroActions'),
    ...table('figures', [
      ...(planned ? ['win', 'escaped', 'meanTurns'] : []),
      ...Object.keys(fight.means ?? {}),
    ]),
    ...(stage.setting.natural && table('figures', [...(planned ? ['fled'] : []), 'meanNewcomers'])),
    casts: withSeen(
      'casts',
      stage.models.monsters.flatMap((monster) => fight.casts(monster)),
    ),
    ...(fight.uses && { uses: withSeen('uses', given.flatMap(fight.uses)) }),
    afflictions: withSeen('afflictions', fight.afflictions),
    atEnd: table('atEnd', Object.keys(fight.atEnd)),
  };
}

export const FIGHT_FIGURES: FigureKinds = {
  chance: 'death win fled escaped deathByTurn deathByRound deathByCause damage afflictions atEnd protections',
  mean: 'casts uses meanDamage meanActions meanHeroActions meanNewcomers meanTurns meanTurnsToWin meanEnergyLeft meanManaLeft meanSanityLoss protections.*.meanDamage protections.*.saves',
  count: 'turns rounds monsters',
};

/** Takes on what the trials assumed and left out as they ran. */
export function noteTrials(tally: Tally, notes: Notes): void {
  for (const what of namesIn(tally, 'assumed')) notes.assume(what);
  for (const what of namesIn(tally, 'notModelled')) notes.leaveOut(what);
  notes.markDeadly(namesIn(tally, 'deadlyLeftOut'));
}
