import colors from 'picocolors';
import { withCommas } from '../../base/text.ts';
import {
  type Balance,
  balanceInWords,
  foughtInWords,
  heroesInWords,
  monsterSection,
  newMonsterInWords,
  roleSection,
  type Section,
} from '../../present/balance.ts';
import { rulesInWords } from '../../present/source.ts';
import { columns, INDENT, paragraphs, wrap } from './layout.ts';
import { harmless } from './output.ts';

const MOST_ROWS = 30;

function sectionLines({ title, heading, rows }: Section, alignment: string, all: boolean): string[] {
  if (rows.length === 0) return [];
  const shown = all ? rows : rows.slice(0, MOST_ROWS);
  const more = rows.length - shown.length;
  return [
    ...wrap(title),
    ...columns(alignment, shown, heading),
    ...(more > 0 ? [colors.dim(`${INDENT}and ${more} more, which --all shows`)] : []),
  ];
}

/** What a pack does to the game, less its notes. */
export function balanceLines(report: Balance, all = false): string[] {
  const answer = harmless(report);
  const fights = answer.heroes.length > 0 ? `; ${withCommas(answer.trials)} trials of each fight` : '';
  return paragraphs(
    [
      ...wrap(balanceInWords(answer)).map(colors.bold),
      ...wrap(`${rulesInWords(answer)}${fights}.`).map(colors.dim),
    ],
    sectionLines(roleSection(answer), 'llrr', all),
    sectionLines(monsterSection(answer), 'lrrr', all),
    foughtInWords(answer).flatMap((line) => wrap(line)),
    ...answer.newMonsters.map((monster) => wrap(newMonsterInWords(monster, answer))),
    heroesInWords(answer).flatMap((line) => wrap(line, '', INDENT).map(colors.dim)),
  );
}
