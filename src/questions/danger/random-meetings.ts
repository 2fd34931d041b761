import type { Hero } from '../../base/hero.ts';
import { seededDice } from '../../chance/index.ts';
import { noteTrials } from '../fight/figures.ts';
import type { Context, Progress } from '../question.ts';
import { laterSeed } from '../sampling/later-seed.ts';
import { type Score, scoreOf } from '../sampling/racing.ts';
import { type Group, sumOf } from './outlook.ts';

/** A chance of death, with its standard error. */
export interface Estimate {
  readonly death: number;
  readonly error: number;
}

/** What one random meeting does to a hero. */
export interface Risk extends Estimate {
  /** The mean share of the hero's hit points that it takes. */
  readonly wounds: number;
  /** Each one's part of `death`. */
  readonly bySpecies: ReadonlyMap<string, Estimate>;
}

/** A group that is to be played, and the share of all meetings that it stands for. */
interface Drawn<G = Group> {
  readonly group: G;
  readonly trials: number;
  readonly share: number;
}

/** No group is so harmless that it is never played: what a hero takes off may be all that kept it so. */
const LEAST_DANGER = 0.002;
/** In a standard error, what was thought of a group counts as so many trials, since a few often show no spread. */
const WEIGHT_OF_GUESS = 1;
const OFFSETS = 1_000;

const woundsIn = ({ meanDamage }: Pick<Score, 'meanDamage'>, { meeting }: Group): number =>
  Math.min(1, Math.max(0, meanDamage / (meeting.hero.hp ?? 1)));

/** Roughly its chance to kill, from the few trials that it has had. */
const dangerOf = (group: Group): number =>
  LEAST_DANGER + 0.7 * group.death + 0.2 * woundsIn(group, group) ** 2;

/** Shares out the meetings where they lessen the error most. A group that is due less than one gets it by lot. */
export function draw<G extends Pick<Group, 'share'>>(
  groups: readonly G[],
  guessOf: (group: G) => number,
  meetings: number,
  seed: number,
): Drawn<G>[] {
  const weightOf = (group: G): number => group.share * Math.sqrt(guessOf(group));
  const perWeight = meetings / sumOf(groups, weightOf);
  let given = seededDice(seed).below(OFFSETS) / OFFSETS;
  return groups.flatMap((group) => {
    const [before, due] = [Math.floor(given), weightOf(group) * perWeight];
    given += due;
    const trials = Math.floor(given) - before;
    return trials > 0 ? { group, trials, share: group.share / Math.min(1, due) } : [];
  });
}

function estimateOf(played: readonly (Drawn & { score: Score })[]): Estimate {
  const variance = sumOf(played, ({ group, trials, share, score }) => {
    const chance = (score.death * trials + dangerOf(group) * WEIGHT_OF_GUESS) / (trials + WEIGHT_OF_GUESS);
    return (share ** 2 * chance * (1 - chance)) / trials;
  });
  const death = sumOf(played, ({ share, score }) => share * score.death);
  return { death: Math.min(1, death), error: Math.sqrt(variance) };
}

/** The risk to each hero, from the same meetings on the same dice. An undefined hero is the groups' own. */
export async function meetAtRandom(
  context: Context,
  groups: readonly Group[],
  heroes: readonly (Hero | undefined)[],
  { seed, meetings, repeats = 1, part }: { seed: number; meetings: number; repeats?: number; part: Progress },
): Promise<Risk[]> {
  const drawn = draw(groups, dangerOf, meetings, seed).map((one) => ({
    ...one,
    trials: one.trials * repeats,
  }));
  const shares = heroes.flatMap((hero) =>
    drawn.map(({ group: { fight, actions }, trials }, at) => {
      const dressed = hero ? { ...hero, depth: fight.hero.depth } : fight.hero;
      // Each group has dice of its own, or one lucky trial would count once for every group.
      return {
        query: { ...fight, hero: dressed, trials, seed: laterSeed(seed, OFFSETS * (1 + at)) },
        from: 0,
        actions,
      };
    }),
  );
  const tallies = await context.sampleEach(shares, true, part);
  for (const tally of tallies) noteTrials(tally, context.notes);
  const scores = tallies.map(scoreOf);
  const names = [...new Set(drawn.map(({ group }) => group.name))];
  return heroes.map((_, hero) => {
    const played = drawn.map((one, at) => ({ ...one, score: scores[hero * drawn.length + at] as Score }));
    return {
      ...estimateOf(played),
      wounds: sumOf(played, ({ group, share, score }) => share * woundsIn(score, group)),
      bySpecies: new Map(
        names.map((name) => [name, estimateOf(played.filter(({ group }) => group.name === name))]),
      ),
    };
  });
}
