import colors from 'picocolors';
import { listed, withCommas } from '../../core/text.ts';
import { type CommonAnswer, rulesetNamed } from '../../index.ts';
import { monsterInWords, threatInWords } from '../../present/casters.ts';
import { counted, percent, rounded } from '../../present/figures.ts';
import type { ThreatFigures } from '../../questions/casters/threat.ts';
import type { FightFigures } from '../../questions/fight/sample.ts';
import { bar, columns, wrap } from '../layout.ts';

export type Fought = CommonAnswer & FightFigures;
type Solved = CommonAnswer & ThreatFigures;
/** FIQHack's `threat` samples the encounter engine, so it has the figures of a fight. */
export type Spells = Solved | Fought;

export type ThreatReport = Spells & {
  readonly monster: { readonly name: string; readonly level?: number | undefined };
  readonly rounds: number;
  readonly fight?: Fought;
  readonly atHighestLevel?: Spells & { readonly fight?: Fought };
  readonly difference?: string;
};

export const isSolved = (spells: Spells): spells is Solved => 'firstSpell' in spells;

const MOST_ROWS = 5;
const MOST_CAUSES = 6;

export function threatLines(report: ThreatReport): string[] {
  const { fight, atHighestLevel: high, difference } = report;
  const highest = high && isSolved(high) ? high.monster.level : undefined;
  const atHighest = (chance: number | undefined): string[] =>
    chance === undefined
      ? []
      : wrap(
          `At its highest level, ${highest}: ${percent(chance)}. --depth gives the level that you will meet.`,
        );
  const who = monsterInWords(report.monster.name, report.monster.level);
  const whole = fight && [
    ...headline(
      `In ${counted(report.rounds, 'turn')}, ${who} ${kills('kills', fight.death)}, with its blows and spells together.`,
    ),
    ...atHighest(high?.fight?.death),
    ...details(fight, 'turn'),
    '',
  ];
  const lead = isSolved(report)
    ? threatInWords(report)
    : `In ${counted(report.rounds, 'round')}, the spells of ${who} ${kills('kill', report.death)}.`;
  return [
    ...(whole ?? []),
    ...headline(fight ? `Spells alone. ${lead}` : lead),
    ...atHighest(high && dangerOf(high)),
    ...details(report, 'round'),
    ...(difference ? ['', ...wrap(difference)] : []),
  ];
}

const headline = (sentence: string): string[] => wrap(sentence).map(colors.bold);

const kills = (verb: string, death: number): string =>
  death === 0 ? 'killed you in no trial' : `${verb} you ${percent(death)} of the time`;

const dangerOf = (figures: { readonly death: number; readonly deathUnlessCured?: number }): number =>
  figures.deathUnlessCured ?? figures.death;

function details(answer: Spells, unit: string): string[] {
  const { title } = rulesetNamed(answer.rules);
  const error = answer.standardErrors?.death ? `, give or take ${percent(answer.standardErrors.death)}` : '';
  const method = answer.method === 'exact' ? 'exact' : `${withCommas(answer.trials ?? 0)} trials${error}`;
  const byTime = isSolved(answer) ? answer.deathByRound : answer.deathByTurn;
  return [
    ...wrap(`You lose ${rounded(answer.meanDamage)} hit points on average (${title}; ${method}).`),
    ...(answer.death > 0 ? ['', ...timeTable(byTime, unit), '', ...causeLines(answer.deathByCause)] : []),
    ...(dangerOf(answer) > 0 ? ['', ...protectionLines(answer)] : []),
  ];
}

function timeTable(deaths: readonly number[], unit: string): string[] {
  const rows = Math.min(MOST_ROWS, deaths.length);
  const evenly = Array.from({ length: rows }, (_, row) => Math.ceil(((row + 1) * deaths.length) / rows));
  const times = [...new Set([1, ...evenly])];
  const cells = times.map((time) => {
    const death = deaths[time - 1] ?? 0;
    return [String(time), percent(death), colors.red(bar(death, 40))];
  });
  return columns('rrl', cells, [unit, 'dead'], '  ');
}

function causeLines(causes: Readonly<Record<string, number>>): string[] {
  const all = Object.entries(causes);
  const rest = all.slice(MOST_CAUSES).reduce((sum, [, chance]) => sum + chance, 0);
  const rows = [...all.slice(0, MOST_CAUSES), ...(rest > 0 ? [['all else', rest] as const] : [])];
  return columns(
    'lr',
    rows.map(([cause, chance]) => [cause, percent(chance)]),
    ['killed by', ''],
    '  ',
  );
}

function protectionLines(answer: Spells): string[] {
  const all = answer.protections ?? [];
  // A sampled difference within three standard errors may be chance.
  const telling = all.filter(
    ({ saves, standardError = 0 }) => Math.abs(saves) > Math.max(5e-5, 3 * standardError),
  );
  const helpful = telling.filter(({ saves }) => saves > 0);
  const harmful = telling
    .filter(({ saves }) => saves < 0)
    .map((each) => `${each.name} (${percent(dangerOf(each))})`);
  const rows = helpful.map((each) => [each.name, percent(dangerOf(each)), percent(each.saves)]);
  return [
    ...(rows.length > 0
      ? columns('lrr', rows, ['with', 'risk', 'saves'], '  ')
      : ['  No one protection that you lack makes a clear difference.']),
    ...(harmful.length > 0
      ? wrap(`It turns to deadlier spells if you have ${listed(harmful, 'or')}.`, '  ')
      : []),
  ];
}
