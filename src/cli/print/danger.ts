import colors from 'picocolors';
import { listed } from '../../core/text.ts';
import {
  commonest,
  type Fought,
  fightInWords,
  happeningsOf,
  tellingProtections,
  tollInWords,
} from '../../present/fight.ts';
import { percent } from '../../present/figures.ts';
import { bar, columns, wrap } from './layout.ts';

const MOST_TIMES = 5;
const MOST_ROWS = 6;
const INDENT = '  ';

/** The whole answer of the `fight` command. */
export function fightLines(answer: Fought): string[] {
  const casts = commonest(answer.casts).map(([spell, times]) => [
    spell,
    times < 0.01 ? '<0.01' : times.toFixed(2),
  ]);
  const happenings = happeningsOf(answer).map(([what, chance]) => [what, percent(chance)]);
  const sections = [
    [...wrap(fightInWords(answer)).map(colors.bold), ...wrap(tollInWords(answer))],
    ...(answer.death > 0 ? [deathLines(answer.deathByTurn, 'turn'), causeLines(answer.deathByCause)] : []),
    happenings.length > 0 ? columns('lr', happenings, ['at least once', ''], INDENT) : [],
    casts.length > 0 ? columns('lr', casts.slice(0, MOST_ROWS), ['most cast', 'a fight'], INDENT) : [],
    answer.protections && answer.meanDamage > 0 ? protectionLines(answer) : [],
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .flatMap((lines, at) => (at > 0 ? ['', ...lines] : lines));
}

/** The chance of being dead at a few times, up to the last at which it still grows. */
export function deathLines(deaths: readonly number[], unit: string): string[] {
  const last = deaths.indexOf(deaths.at(-1) ?? 0) + 1;
  const rows = Math.min(MOST_TIMES, last);
  const evenly = Array.from({ length: rows }, (_, row) => Math.ceil(((row + 1) * last) / rows));
  const cells = [...new Set([1, ...evenly])].map((time) => {
    const death = deaths[time - 1] ?? 0;
    return [String(time), percent(death), colors.red(bar(death, 40))];
  });
  return columns('rrl', cells, [unit, 'dead'], INDENT);
}

export function causeLines(causes: Readonly<Record<string, number>>): string[] {
  const all = commonest(causes);
  const rest = all.slice(MOST_ROWS).reduce((sum, [, chance]) => sum + chance, 0);
  const rows = [...all.slice(0, MOST_ROWS), ...(rest > 0 ? [['all else', rest] as const] : [])];
  const cells = rows.map(([cause, chance]) => [cause, percent(chance)]);
  return columns('lr', cells, ['killed by', ''], INDENT);
}

export function protectionLines(answer: Fought): string[] {
  const { helpful, harmful } = tellingProtections(answer);
  const rows = helpful.map(({ name, death, win, meanDamage }) => [
    name,
    percent(death),
    ...(win === undefined ? [] : [percent(win)]),
    meanDamage.toFixed(1),
  ]);
  const heading = ['with', 'you die', ...(answer.win === undefined ? [] : ['you win']), 'hit points lost'];
  const worse = harmful.map(({ name, death }) => `${name} (${percent(death)})`);
  return [
    ...(rows.length > 0
      ? columns('lrrr', rows, heading, INDENT)
      : wrap('No one protection that you lack makes a clear difference.', INDENT)),
    ...(worse.length > 0 ? wrap(`You die more often with ${listed(worse, 'or')}.`, INDENT) : []),
  ];
}
