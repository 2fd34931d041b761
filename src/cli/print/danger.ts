import colors from 'picocolors';
import { listed } from '../../base/text.ts';
import {
  type Danger,
  dangerOf,
  deathsOf,
  type Guard,
  isSolved,
  tellingProtections,
  trialsOf,
} from '../../present/danger.ts';
import { commonest } from '../../present/fight.ts';
import { sampledPercent } from '../../present/figures.ts';
import { bar, columns, INDENT, wrap } from './layout.ts';

// The tables that `threat` and `fight` share.

const MOST_TIMES = 5;
const MOST_ROWS = 6;

/** When the hero dies, and of what. */
export function deathTables(danger: Danger): string[][] {
  const unit = 'deathByRound' in danger ? 'round' : 'turn';
  const trials = trialsOf(danger);
  return danger.death > 0
    ? [timeLines(deathsOf(danger), unit, trials), causeLines(danger.deathByCause, trials)]
    : [];
}

/** The chance of being dead at a few times, from the first at which there is any, for as long as it grows. */
export function timeLines(deaths: readonly number[], unit: string, trials: number | undefined): string[] {
  const first = deaths.findIndex((death) => death > 0);
  const settled = deaths.indexOf(deaths.at(-1) ?? 0);
  const last = settled > 0.75 * deaths.length ? deaths.length - 1 : settled;
  const step = Math.ceil((last - first + 1) / MOST_TIMES);
  const times = Array.from({ length: MOST_TIMES }, (_, row) => last - (MOST_TIMES - 1 - row) * step);
  const rows = times
    .filter((at) => at >= first)
    .map((at) => {
      const death = deaths[at] ?? 0;
      return [String(at + 1), sampledPercent(death, trials), bar(death, 40, colors.red)];
    });
  return columns('rrl', rows, [`by ${unit}`, 'dead']);
}

export function causeLines(causes: Readonly<Record<string, number>>, trials: number | undefined): string[] {
  const all = commonest(causes);
  const rest = all.slice(MOST_ROWS).reduce((sum, [, chance]) => sum + chance, 0);
  const shown = [...all.slice(0, MOST_ROWS), ...(rest > 0 ? [['all else', rest] as const] : [])];
  const rows = shown.map(([cause, chance]) => [cause, sampledPercent(chance, trials)]);
  return columns('lr', rows, ['killed by']);
}

export function protectionLines(danger: Danger): string[] {
  if (!danger.protections || (dangerOf(danger) === 0 && danger.meanDamage < 1)) return [];
  const { helpful, harmful } = tellingProtections<Guard>(danger);
  const trials = trialsOf(danger);
  const hasPlan = !isSolved(danger) && danger.win !== undefined;
  const rows = helpful.map((guard) => [
    guard.name,
    sampledPercent(dangerOf(guard), trials),
    ...('win' in guard && guard.win !== undefined ? [sampledPercent(guard.win, trials)] : []),
    guard.meanDamage.toFixed(1),
  ]);
  const worse = listed(
    harmful.map((guard) => `${guard.name} (${sampledPercent(dangerOf(guard), trials)})`),
    'or',
  );
  const why = isSolved(danger) ? ', as it turns to deadlier spells' : '';
  return [
    ...(rows.length > 0
      ? columns('lrrr', rows, ['with', 'you die', ...(hasPlan ? ['you win'] : []), 'hit points lost'])
      : wrap('No one protection that you lack makes a clear difference.', INDENT)),
    ...(worse ? wrap(`You die more often with ${worse}${why}.`, INDENT) : []),
  ];
}
