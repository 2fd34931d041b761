import { Distribution, standardError } from '../../chance/index.ts';
import { addAt, addTo, type RoundsModel, Totals } from '../../chance/rounds/rounds.ts';
import type { Tally } from '../sampling/tally.ts';
import { likeliestFirst } from './order.ts';
import { NOTES, type Note } from './threat-state.ts';

type ByName = Readonly<Record<string, number>>;

export interface TollFigures {
  /** The chance of dying within the rounds. */
  readonly death: number;
  /** The same, counting stoning, illness and strangling, which kill unless they are cured. */
  readonly deathUnlessCured: number;
  /** The chance of being dead by the end of round 1, 2 and so on. */
  readonly deathByRound: readonly number[];
  /** The chance of dying of each spell, the likeliest first. */
  readonly deathByCause: ByName;
  /** Hit points lost in all, with their chance. A death counts as all of them. */
  readonly damage: ByName;
  readonly meanDamage: number;
  /** The first spell to take effect in round one, or `none`. */
  readonly firstSpell: ByName;
  /**
   * The chance that each happens at least once; a missing name is 0. `stunnedLong` and `paralyzedLong` are
   * more than the one turn that magic resistance or free action leaves.
   */
  readonly afflictions: ByName;
}

export function figuresOf(totals: Totals, reported: readonly Note[]): TollFigures {
  let death = 0;
  const deathByRound = Array.from(totals.deaths, (chance) => (death = Math.min(1, death + chance)));
  const noted = (note: Note): number => Math.min(1, totals.noted[NOTES.indexOf(note)] as number);
  const damage: Record<number, number> = {};
  let meanDamage = 0;
  for (const [lost, chance] of [...totals.lost, death].entries()) {
    if (chance > 0) damage[lost] = Math.min(1, chance);
    meanDamage += lost * chance;
  }
  return {
    death,
    // The two are summed apart, and must not differ by rounding alone.
    deathUnlessCured: noted('doomed') - death > 1e-14 ? noted('doomed') : death,
    deathByRound,
    deathByCause: likeliestFirst(totals.causes),
    damage,
    meanDamage,
    firstSpell: likeliestFirst([...totals.opening].map(([spell, chance]) => [spell ?? 'none', chance])),
    afflictions: likeliestFirst(
      reported.filter((note) => note !== 'doomed').map((note) => [note, noted(note)]),
    ),
  };
}

export type ThreatErrors = Pick<TollFigures, 'death' | 'deathUnlessCured' | 'meanDamage' | 'afflictions'>;

export function errorsOf(figures: TollFigures, trials: number): ThreatErrors {
  const errorOf = (chance: number): number => standardError(chance, trials);
  const damage = new Distribution(
    Object.entries(figures.damage).map(([lost, chance]) => [Number(lost), chance]),
  );
  return {
    death: errorOf(figures.death),
    deathUnlessCured: errorOf(figures.deathUnlessCured),
    meanDamage: damage.standardDeviation() / Math.sqrt(trials),
    afflictions: Object.fromEntries(
      Object.entries(figures.afflictions).map(([name, chance]) => [name, errorOf(chance)]),
    ),
  };
}

const ARRAYS = ['lost', 'deaths', 'noted'] as const;

/** Hands the counts of some trials to the tally that joins the work of all threads. */
export function addCounts(tally: Tally, counts: Totals): void {
  for (const measure of ARRAYS) {
    for (const [at, count] of counts[measure].entries()) if (count > 0) tally.add(measure, at, count);
  }
  for (const [cause, count] of counts.causes) tally.add('causes', cause, count);
  for (const [spell, count] of counts.opening) tally.add('opening', spell ?? false, count);
}

export function totalsOf(tally: Tally, model: RoundsModel): Totals {
  const totals = new Totals(model);
  for (const measure of ARRAYS) {
    for (const [at, share] of tally.shares<number>(measure)) addAt(totals[measure], at, share);
  }
  for (const [cause, share] of tally.shares<string>('causes')) addTo(totals.causes, cause, share);
  for (const [spell, share] of tally.shares<string | false>('opening'))
    addTo(totals.opening, spell || undefined, share);
  return totals;
}
