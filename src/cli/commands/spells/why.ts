import colors from 'picocolors';
import { lookUp } from '../../../base/names.ts';
import { ask } from '../../../index.ts';
import { capitalized, signed } from '../../../present/figures.ts';
import { casterInWords } from '../../../present/hero.ts';
import type { Explanation } from '../../../questions/nethack/explanation.ts';
import type { CommonFlags } from '../../command.ts';
import { type HeroChoice, withHeroNotes } from '../../flags/hero-choice.ts';
import { columns } from '../../print/layout.ts';
import { headline, show } from '../../print/output.ts';

const HINTS: ReadonlyMap<string, string> = new Map([
  ['penalty', 'lower is better'],
  ['difficulty', 'above 0 is hard'],
  ['chance', 'before the penalty'],
  ['success', 'in 100'],
]);

function termLines({ terms, totals }: Explanation): string[] {
  const rows = Object.entries(totals).flatMap(([part, total]) => [
    [colors.bold(part), colors.bold(total), colors.dim(HINTS.get(part) ?? '')],
    ...terms.filter((one) => one.part === part).map(({ term, value }) => [`  ${term}`, signed(value)]),
  ]);
  return columns('lrl', rows);
}

function gearLines({ itemCosts }: Explanation): string[] {
  const rows = itemCosts
    .filter(({ points }) => points !== 0)
    .sort((a, b) => b.points - a.points)
    .map(({ item, points }) => [item, `${points > 0 ? 'costs' : 'saves'} ${Math.abs(points)}`]);
  if (rows.length > 0) return ['', ...columns('ll', rows, ['item', 'points of failure'])];
  return itemCosts.length > 0 ? ['', 'Taking off any one item would change nothing.'] : [];
}

/** `spells --why`: the terms of one spell's failure, and what each item costs. */
export async function explainSpell(typed: string, choice: HeroChoice, flags: CommonFlags): Promise<void> {
  const { rules, hero, sheet, isChanged } = choice;
  const cast = await ask({ ask: 'cast', ...rules, hero, spell: typed, explain: true });
  const { records } = await ask({ ask: 'list', table: 'spells', ...rules });
  const name = lookUp(records, typed)?.name ?? typed;
  const inFile = sheet && Object.hasOwn(sheet.spells, name) ? sheet.spells[name] : undefined;
  const before =
    isChanged && inFile ? { failPercent: inFile.failPercent, energyCost: inFile.energyCost } : undefined;
  const { shownFailPercent, likelyCause } = inFile ?? {};
  const answer = { ...cast, spell: name, hero, before, shownFailPercent, likelyCause };
  show(withHeroNotes(answer, choice), flags, ({ spell, failPercent, energyCost, explanation, ...rest }) => [
    ...headline(
      `${capitalized(spell)} fails ${failPercent}% of the time${before ? ` (${before.failPercent}% before)` : ''}, and costs ${energyCost} energy.`,
      rest,
      `${casterInWords(rest.hero)}.`,
      rest.likelyCause && `The game showed ${shownFailPercent}%, likely because ${rest.likelyCause}.`,
    ),
    ...(explanation ? ['', ...termLines(explanation), ...gearLines(explanation)] : []),
  ]);
}
