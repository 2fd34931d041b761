import colors from 'picocolors';
import { listed } from '../../core/text.ts';
import type { CommonAnswer } from '../../index.ts';
import { dyingInWords, spellsInWords, threatInWords, threatTollInWords } from '../../present/casters.ts';
import { dangerOf, tellingProtections } from '../../present/danger.ts';
import { type Fought, fightInWords, foesInWords, tollInWords } from '../../present/fight.ts';
import { percent } from '../../present/figures.ts';
import type { ThreatFigures } from '../../questions/casters/threat.ts';
import { causeLines, deathLines, protectionLines } from '../fight/lines.ts';
import { columns, wrap } from '../layout.ts';

type Solved = CommonAnswer & ThreatFigures;
/** FIQHack's `threat` samples the encounter engine, so it has the figures of a fight. */
export type Spells = Solved | Fought;

export type Dangers = Spells & { readonly fight?: Fought };

export type ThreatReport = Dangers & { readonly atHighestLevel?: Dangers; readonly difference?: string };

export const isSolved = (spells: Spells): spells is Solved => 'deathUnlessCured' in spells;

export function threatLines(report: ThreatReport): string[] {
  const { fight, atHighestLevel: high, difference } = report;
  const level = high && isSolved(high) ? high.monster.level : undefined;
  const atHighest = (answer: Spells | undefined, hint = ''): string | undefined =>
    answer && `At its highest level, ${level}: ${percent(dangerOf(answer))}.${hint}`;
  const hint = ' --depth gives the level that you will meet.';
  const lead = isSolved(report) ? threatInWords(report) : spellsInWords(foesInWords(report), report);
  const spells = section(report, 'round', fight ? `Spells alone. ${lead}` : lead, [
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

function savingLines({ protections }: Solved): string[] {
  const telling = tellingProtections(protections);
  const rows = telling
    .filter(({ saves }) => saves > 0)
    .map((each) => [each.name, percent(dangerOf(each)), percent(each.saves)]);
  const harmful = telling
    .filter(({ saves }) => saves < 0)
    .map((each) => `${each.name} (${percent(dangerOf(each))})`);
  return [
    ...(rows.length > 0
      ? columns('lrr', rows, ['with', 'risk', 'saves'], '  ')
      : ['  No one protection that you lack makes a clear difference.']),
    ...(harmful.length > 0
      ? wrap(`It turns to deadlier spells if you have ${listed(harmful, 'or')}.`, '  ')
      : []),
  ];
}
