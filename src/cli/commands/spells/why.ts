import colors from 'picocolors';
import { listed } from '../../../base/text.ts';
import type { Answer, Hero } from '../../../index.ts';
import type { Explanation } from '../../../present/answers.ts';
import { capitalized, signed } from '../../../present/figures.ts';
import { casterWithMana } from '../../../present/hero.ts';
import type { SpellRow } from '../../../present/spells.ts';
import { columns } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

const HINTS: ReadonlyMap<string, string> = new Map([
  ['penalty', 'lower is better'],
  ['difficulty', 'above 0 is hard'],
  ['chance', 'before the penalty'],
  ['success', 'in 100'],
  ['spell level', 'castable from 1'],
  ['failure', 'in 100'],
]);

function termLines({ terms, totals }: Explanation): string[] {
  const rows = Object.entries(totals).flatMap(([part, total]) => [
    [colors.bold(part), colors.bold(total), colors.dim(HINTS.get(part) ?? '')],
    ...terms.filter((one) => one.part === part).map(({ term, value }) => [`  ${term}`, signed(value)]),
  ]);
  return columns('lrl', rows);
}

function gearLines({ itemCosts, totals }: Explanation): string[] {
  const rows = itemCosts
    .filter(({ points }) => points !== 0)
    .sort((a, b) => b.points - a.points)
    .map(({ item, points }) => [item, `${points > 0 ? 'costs' : 'saves'} ${Math.abs(points)}`]);
  if (rows.length > 0) return ['', ...columns('ll', rows, ['item', 'points of failure'])];
  const effect = 'failure' in totals ? 'not change its failure' : 'change nothing';
  return itemCosts.length > 0 ? ['', `Taking off any one item would ${effect}.`] : [];
}

type Explained = Answer<'failure'> &
  Pick<SpellRow, 'shownFailPercent' | 'likelyCause'> & { readonly hero: Hero };

function lead(answer: Explained): string {
  const { spell, failPercent, energyCost, before } = answer;
  const schooled = 'castable' in answer ? answer : undefined;
  if (schooled?.needs) return `You cannot cast ${spell}: it needs ${listed(schooled.needs)}.`;
  if (schooled?.castable === false)
    return `You cannot cast ${spell} yet: your skills give it level ${schooled.spellLevel}, and it needs 1.`;
  const earlier = before ? ` (${before.failPercent}% before)` : '';
  return `${capitalized(spell)} fails ${failPercent}% of the time${earlier}, and costs ${energyCost} ${schooled?.paidIn ?? 'energy'}.`;
}

/** `spells --why`: the terms of one spell's failure, and what each item costs. */
export function failureLines(answer: Explained): string[] {
  const { explanation, shownFailPercent, likelyCause } = answer;
  return [
    ...headline(
      lead(answer),
      answer,
      `${casterWithMana(answer.hero, 'maxMana' in answer ? answer.maxMana : undefined)}.`,
      likelyCause && `The game showed ${shownFailPercent}%, likely because ${likelyCause}.`,
    ),
    '',
    ...termLines(explanation),
    ...gearLines(explanation),
  ];
}
