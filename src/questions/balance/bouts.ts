import type { Hero } from '../../base/hero.ts';
import { checkWork } from '../../base/limits.ts';
import { Notes } from '../../base/notes.ts';
import { standardError } from '../../chance/index.ts';
import { fightOf, type PlannedFight, stageOf, TURNS, WORTH_THREADS } from '../danger/meeting.ts';
import { noteTrials } from '../fight/figures.ts';
import type { Context } from '../question.ts';
import { unlessRefused } from '../reports/parts.ts';
import { playEach, scoreOf } from '../sampling/racing.ts';
import type { Tally } from '../sampling/tally.ts';
import type { Foe, Side } from './stock.ts';

/** What one monster does to one hero. */
export interface Toll {
  /** A countdown that the hero cannot cure counts as a death. */
  readonly death: number;
  /** The mean share of the hero's hit points that is lost. A death counts as all of them. */
  readonly wounds: number;
  readonly standardErrors: { readonly death: number; readonly wounds: number };
}

export type Shift = 'deadlier' | 'milder' | 'hurts more' | 'hurts less';

export const DISTANCE = 5;
/** In standard errors. A report makes some hundred comparisons, and the same dice make the true noise less. */
export const TELLING = 3.5;

const CHARGE = { attack: true, approach: true };

export function boutOf({ ruleset, pack }: Side, hero: Hero, { monster }: Foe): PlannedFight {
  return fightOf({ rules: ruleset.id, pack, hero, monster }, DISTANCE, CHARGE);
}

/** Whether the fight can be set up. What it leaves out is noted. */
export async function canFight(side: Side, hero: Hero, foe: Foe, notes: Notes): Promise<boolean> {
  const own = new Notes();
  const stage = await unlessRefused(stageOf(boutOf(side, hero, foe), side.ruleset, own));
  if (stage) notes.adopt({ ...own, assumed: [] });
  return stage !== undefined;
}

function tollOf(tally: Tally, hp: number): Toll {
  const { death, meanDamage, trials } = scoreOf(tally);
  const variance = Math.max(0, tally.share('figures squared', 'meanDamage') - meanDamage ** 2);
  const standardErrors = { death: standardError(death, trials), wounds: Math.sqrt(variance / trials) / hp };
  return { death, wounds: meanDamage / hp, standardErrors };
}

/** Plays every fight from the same dice. */
export async function tollsOf(
  context: Context,
  fights: readonly PlannedFight[],
  { trials, seed }: { trials: number; seed: number },
  notesFor: (fight: PlannedFight) => Notes,
): Promise<Map<PlannedFight, Toll>> {
  const actions = fights.length * trials * TURNS;
  checkWork(2 * actions);
  const threaded = actions >= 4 * WORTH_THREADS;
  const tallies = await playEach(context, fights, { seed, trials, actions: TURNS, threaded });
  for (const [at, fight] of fights.entries()) noteTrials(tallies[at] as Tally, notesFor(fight));
  return new Map(fights.map((fight, at) => [fight, tollOf(tallies[at] as Tally, fight.hero.hp ?? 1)]));
}

/** How `after` differs by more than noise: in deaths, or else in wounds. */
export function shiftOf(before: Toll, after: Toll, trials: number): Shift | null {
  const deaths = after.death - before.death;
  if (Math.abs(deaths) > TELLING * Math.SQRT2 * standardError((before.death + after.death) / 2, trials))
    return deaths > 0 ? 'deadlier' : 'milder';
  const wounds = after.wounds - before.wounds;
  // A few trials that all went alike show no error of their own.
  const error = Math.max(1 / trials, Math.hypot(before.standardErrors.wounds, after.standardErrors.wounds));
  if (Math.abs(wounds) > TELLING * error) return wounds > 0 ? 'hurts more' : 'hurts less';
  return null;
}
