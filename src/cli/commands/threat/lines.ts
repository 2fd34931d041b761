import type { Answer } from '../../../index.ts';
import {
  atHighestInWords,
  type Danger,
  dangerInWords,
  dangerOf,
  dyingInWords,
  isSolved,
  tollInWords,
} from '../../../present/danger.ts';
import type { Fought } from '../../../present/fight.ts';
import { deathTables, protectionLines } from '../../print/danger.ts';
import { paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

type ThreatReport = Answer<'exposure'> & { readonly difference?: string };

/** Beneath a whole fight, spells that kill less often than this get a sentence and no tables. */
const SLIGHT = 0.01;

const WHY_WORSE =
  'That is more than in the whole fight, since here it never misses a round, and you never heal.';

const isWorseThan = (spells: Danger, { death, atEnd, standardErrors }: Fought): boolean =>
  dangerOf(spells) > death + (atEnd.dying ?? 0) + Math.max(0.005, 2 * standardErrors.death);

const castsNothing = (spells: Danger): boolean => isSolved(spells) && spells.firstSpell.none === 1;

export function threatLines(report: ThreatReport): string[] {
  const { fight, atHighestLevel: high, difference } = report;
  const atHighest = (danger: Danger | undefined, isLead: boolean): string | undefined =>
    danger && `${atHighestInWords(high, danger)}${isLead ? ' Give --depth or --level for yours.' : ''}`;
  const whole = fight && [
    headline(
      dangerInWords(fight),
      fight,
      dyingInWords(fight),
      atHighest(high?.fight, true),
      tollInWords(fight),
    ),
    ...deathTables(fight),
    protectionLines(fight),
  ];
  const spells = [
    headline(
      `${fight ? 'Spells alone. ' : ''}${dangerInWords(report)}`,
      report,
      fight && isWorseThan(report, fight) && WHY_WORSE,
      atHighest(high, !fight),
      tollInWords(report),
    ),
    ...(fight && dangerOf(report) < SLIGHT ? [] : [...deathTables(report), protectionLines(report)]),
  ];
  return paragraphs(
    ...(whole ?? []),
    ...(fight && castsNothing(report) ? [] : spells),
    difference ? wrap(difference) : [],
  );
}
