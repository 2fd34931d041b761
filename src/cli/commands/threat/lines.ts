import colors from 'picocolors';
import { listed } from '../../../core/text.ts';
import type { CommonAnswer } from '../../../index.ts';
import {
  dangerOf,
  dyingInWords,
  spellsInWords,
  threatInWords,
  threatTollInWords,
} from '../../../present/casters.ts';
import {
  type Fought,
  fightInWords,
  foesInWords,
  tellingProtections,
  tollInWords,
} from '../../../present/fight.ts';
import { percent } from '../../../present/figures.ts';
import type { ThreatFigures } from '../../../questions/casters/threat.ts';
import { causeLines, deathLines, protectionLines } from '../../print/danger.ts';
import { columns, wrap } from '../../print/layout.ts';

type Solved = CommonAnswer & ThreatFigures;
/** FIQHack's `threat` samples the encounter engine, so it has the figures of a fight. */
export type Spells = Solved | Fought;

export type Dangers = Spells & { readonly fight?: Fought };

export type ThreatReport = Dangers & { readonly atHighestLevel?: Dangers; readonly difference?: string };

export const isSolved = (spells: Spells): spells is Solved => 'deathUnlessCured' in spells;

const WHY_WORSE =
  'That is more than in the whole fight, since here it never misses a round, and you never heal.';

const isWorseThan = (spells: Spells, { death, atEnd, standardErrors }: Fought): boolean =>
  dangerOf(spells) > death + (atEnd.dying ?? 0) + Math.max(0.005, 2 * standardErrors.death);

export function threatLines(report: ThreatReport): string[] {
  const { fight, atHighestLevel: high, difference } = report;
  const level = high && isSolved(high) ? high.monster.level : undefined;
  const atHighest = (answer: Spells | undefined, hint = ''): string | undefined =>
    answer && `At its highest level, ${level}: ${percent(dangerOf(answer))}.${hint}`;
  const hint = ' Give --depth or --level for yours.';
  const lead = isSolved(report) ? threatInWords(report) : spellsInWords(foesInWords(report), report);
  const spells = section(report, 'round', fight ? `Spells alone. ${lead}` : lead, [
    fight && isWorseThan(report, fight) ? WHY_WORSE : undefined,
    atHighest(high, fight ? '' : hint),
  ]);
  const whole =
    fight && section(fight, 'turn', fightInWords(fight), [dyingInWords(fight), atHighest(high?.fight, hint)]);
  // A monster that casts nothing needs no table to say so.
  const shown = whole && isSolved(report) && report.firstSpell.none === 1 ? [] : spells;
  return [...(whole ?? []), ...shown, ...(difference ? [wrap(difference)] : [])].flatMap((lines, at) =>
    at > 0 ? ['', ...lines] : lines,
  );
}

/** The paragraphs and tables of one answer. */
function section(answer: Spells, unit: string, lead: string, remarks: (string | undefined)[]): string[][] {
  const solved = isSolved(answer);
  const toll = solved ? threatTollInWords(answer) : tollInWords(answer);
  const deaths = solved ? answer.deathByRound : answer.deathByTurn;
  return [
    [...wrap(lead).map(colors.bold), ...[...remarks, toll].flatMap((words) => (words ? wrap(words) : []))],
    ...(answer.death > 0 ? [deathLines(deaths, unit), causeLines(answer.deathByCause)] : []),
    ...(answer.protections && dangerOf(answer) > 0
      ? [solved ? savingLines(answer) : protectionLines(answer)]
      : []),
  ];
}

function savingLines(answer: Solved): string[] {
  const { helpful, harmful } = tellingProtections(answer);
  const rows = helpful.map((each) => [
    each.name,
    percent(dangerOf(each)),
    percent(Math.max(0, each.saves)),
    each.meanDamage.toFixed(1),
  ]);
  const worse = harmful.map((each) => `${each.name} (${percent(dangerOf(each))})`);
  return [
    ...(rows.length > 0
      ? columns('lrrr', rows, ['with', 'risk', 'saves', 'hit points lost'], '  ')
      : ['  No one protection that you lack makes a clear difference.']),
    ...(worse.length > 0
      ? wrap(`It turns to deadlier spells if you have ${listed(worse, 'or')}.`, '  ')
      : []),
  ];
}
