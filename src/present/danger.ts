import { listed } from '../base/text.ts';
import type { CommonAnswer } from '../index.ts';
import type { ThreatFigures } from '../questions/casters/threat.ts';
import type { Protection } from '../questions/casters/threat-protections.ts';
import type { FightFigures, RankedProtection } from '../questions/fight/sample.ts';
import { monsterInWords } from './casters.ts';
import { deathInWords, type Fought, fightInWords, foesInWords, howOften, leftOutInWords } from './fight.ts';
import { counted, rounded, sampledPercent } from './figures.ts';

type Solved = CommonAnswer & ThreatFigures;

/** FIQHack's `threat` samples the engine, so it has the figures of a fight, by round. */
type Sampled = Omit<Fought, 'deathByTurn'> & { readonly deathByRound: readonly number[] };

/** An answer to `threat` or `fight`. */
export type Danger = Solved | Sampled | Fought;

export type Guard = Protection | RankedProtection;

export const isSolved = (danger: Danger): danger is Solved => 'deathUnlessCured' in danger;

/** Undefined for an exact answer. */
export const trialsOf = (danger: Danger): number | undefined =>
  danger.method === 'sampled' && 'trials' in danger ? danger.trials : undefined;

export const deathsOf = (danger: Danger): readonly number[] =>
  'deathByRound' in danger ? danger.deathByRound : danger.deathByTurn;

const CURABLE = [
  ['stoning', 'turning to stone'],
  ['sick', 'deathly ill'],
  ['strangled', 'strangling'],
] as const;

/** The one sentence that answers "will its spells kill me?". */
function threatInWords(
  { monster, rounds, death, deathUnlessCured, afflictions }: ThreatFigures,
  trials?: number,
): string {
  const lead = `In ${counted(rounds, 'round')}, the spells of ${monsterInWords(monster.name, monster.level)}`;
  if (deathUnlessCured === 0 && trials === undefined) return `${lead} cannot kill you.`;
  if (deathUnlessCured === death) return `${lead} kill you ${howOften(death, trials)}.`;
  const states = CURABLE.filter(([name]) => afflictions[name]).map(([, words]) => words);
  if (deathUnlessCured === 1 && !CURABLE.some(([name]) => afflictions[name] === 1))
    return `You are dying already, and need a cure. ${lead} kill you first ${howOften(death, trials)}.`;
  return (
    `${lead} kill you ${sampledPercent(deathUnlessCured, trials)} of the time unless you have a cure: ${sampledPercent(death, trials)} ` +
    `outright, and ${sampledPercent(deathUnlessCured - death, trials)} by leaving you ${listed(states, 'or')}.`
  );
}

/** The sentence to lead with. */
export function dangerInWords(danger: Danger): string {
  if (isSolved(danger)) {
    const { deadlyLeftOut } = danger;
    const floor = deadlyLeftOut ? ` The danger is at least that${leftOutInWords(danger)}.` : '';
    return threatInWords(danger, trialsOf(danger)) + floor;
  }
  if (!('deathByRound' in danger)) return fightInWords(danger);
  const rounds = counted(danger.deathByRound.length, 'round');
  return `In ${rounds}, the spells of ${foesInWords(danger)} kill you ${deathInWords(danger)}${leftOutInWords(danger)}.`;
}

export function tollInWords(danger: Danger): string {
  const mean = (figure: number, noun: string): string => counted(Number(rounded(figure)), noun);
  const turns = !isSolved(danger) && danger.meanTurnsToWin;
  return `On average you lose ${mean(danger.meanDamage, 'hit point')}${turns ? `, and a win takes ${mean(turns, 'turn')}` : ''}.`;
}

/** For a fight that can end with a deadly countdown still running. */
export function dyingInWords({
  atEnd: { dying },
  trials,
}: Pick<FightFigures, 'atEnd' | 'trials'>): string | undefined {
  return dying
    ? `In ${sampledPercent(dying, trials)} of fights you end alive but dying, unless you have a cure.`
    : undefined;
}

export interface Risk {
  readonly trials?: number | undefined;
  readonly death: number;
  readonly deathUnlessCured?: number;
  readonly standardErrors?: { readonly death: number; readonly deathUnlessCured?: number };
}

/** The chance of dying, with what kills unless it is cured counted where the answer tells them apart. */
export const dangerOf = ({ death, deathUnlessCured }: Risk): number => deathUnlessCured ?? death;

/** A sampled difference within this many standard errors may be chance. */
const TELLING = 3;
/** Less than this, in the chance of death and in hit points, would not show. */
const LEAST = { saves: 5e-5, damage: 0.05 };

interface Guarded<P> {
  readonly meanDamage: number;
  readonly standardErrors?: { readonly meanDamage: number } | undefined;
  readonly protections?: readonly P[] | undefined;
}

/** The protections that clearly help, the best first, and those that make death likelier. For exact answers too. */
export function tellingProtections<
  P extends Pick<RankedProtection, 'saves' | 'meanDamage'> & { readonly standardError?: number },
>({ protections = [], meanDamage, standardErrors }: Guarded<P>): Record<'helpful' | 'harmful', P[]> {
  const clearDamage = Math.max(LEAST.damage, TELLING * Math.SQRT2 * (standardErrors?.meanDamage ?? 0));
  const isClear = ({ saves, standardError = 0 }: P): boolean =>
    Math.abs(saves) > Math.max(LEAST.saves, TELLING * standardError);
  const spares = (each: P): boolean => meanDamage - each.meanDamage > clearDamage;
  return {
    helpful: protections.filter((each) => (isClear(each) ? each.saves > 0 : spares(each))),
    harmful: protections.filter((each) => isClear(each) && each.saves < 0),
  };
}

/** For a monster whose level is not settled. `high` is its spells' danger at the highest, which names that level. */
export function atHighestInWords(high: Danger | undefined, danger: Danger | undefined): string | undefined {
  if (!high || !danger || !isSolved(high)) return undefined;
  return `At its highest level, ${high.monster.level}: ${sampledPercent(dangerOf(danger), trialsOf(danger))}.`;
}
