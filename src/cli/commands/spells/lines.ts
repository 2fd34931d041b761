import colors from 'picocolors';
import type { CommonAnswer, Hero } from '../../../index.ts';
import { percent } from '../../../present/figures.ts';
import { casterWithMana, outfitInWords } from '../../../present/hero.ts';
import { damageInWords, NEVER_FAILS, type SpellRow } from '../../../present/spells.ts';
import { columns, failure, paragraphs, wrap } from '../../print/layout.ts';
import { headline } from '../../print/output.ts';

export interface SpellTable extends CommonAnswer {
  readonly hero: Hero;
  readonly rollsFailure?: boolean;
  readonly maxMana?: number;
  readonly changes?: readonly string[];
  readonly spells: readonly SpellRow[];
}

interface Column {
  readonly heading: string;
  readonly align: 'l' | 'r';
  /** A column that is undefined in every row is left out. */
  readonly cell: (row: SpellRow) => string | undefined;
}

const painted = (failPercent: number | undefined): string | undefined =>
  failPercent === undefined ? undefined : failure(failPercent);

type Odds = Pick<SpellRow, 'failPercent' | 'spellLevel'>;

const isOutOfReach = ({ spellLevel = 1 }: Odds): boolean => spellLevel === null || spellLevel < 1;

const failureOf = (odds: Odds): string | undefined =>
  isOutOfReach(odds) ? colors.dim('cannot') : painted(odds.failPercent);

function change(row: SpellRow): string | undefined {
  const { before, failPercent = 0 } = row;
  if (before?.failPercent === undefined) return undefined;
  if (isOutOfReach(before) || isOutOfReach(row)) return '';
  const points = failPercent - before.failPercent;
  return points === 0 ? '' : points < 0 ? colors.green(points) : colors.red(`+${points}`);
}

const fromTo = (before: string | undefined, now: string): string =>
  before !== undefined && before !== now ? `${before} to ${now}` : now;

function cost({ energyCost, paidIn, before }: SpellRow): string | undefined {
  if (energyCost === undefined) return undefined;
  return fromTo(before?.energyCost.toString(), String(energyCost)) + (paidIn === 'piety' ? ' piety' : '');
}

/** ToME's books show the level at which the hero casts a spell. */
function level({ level, spellLevel, before }: SpellRow): string | undefined {
  if (spellLevel === undefined) return level?.toString();
  return fromTo(before && String(before.spellLevel ?? 'n/a'), String(spellLevel ?? 'n/a'));
}

function columnsFor(table: SpellTable): Column[] {
  const showsGame = table.spells.some(
    (row) => (row.likelyCause !== undefined && !table.changes) || row.failPercent === undefined,
  );
  const isCrowded = table.maxMana !== undefined && (showsGame || table.changes !== undefined);
  const all: Column[] = [
    { heading: 'spell', align: 'l', cell: (row) => row.name + (row.forgotten ? ' (forgotten)' : '') },
    { heading: 'level', align: 'r', cell: level },
    { heading: 'school', align: 'l', cell: (row) => (isCrowded ? undefined : row.school) },
    { heading: 'shown', align: 'r', cell: (row) => (showsGame ? painted(row.shownFailPercent) : undefined) },
    { heading: 'before', align: 'r', cell: ({ before }) => before && failureOf(before) },
    {
      heading: table.changes ? 'after' : 'fail',
      align: 'r',
      cell: failureOf,
    },
    { heading: '', align: 'r', cell: change },
    { heading: 'cost', align: 'r', cell: cost },
    { heading: 'damage', align: 'r', cell: damageInWords },
    {
      heading: 'learn',
      align: 'r',
      cell: (row) => (row.chanceToLearn === undefined ? undefined : percent(row.chanceToLearn)),
    },
  ];
  return all.filter(({ cell }) => table.spells.some((row) => cell(row) !== undefined));
}

function tableLines(table: SpellTable): string[] {
  if (table.spells.length === 0) return ['The text shows no spells.'];
  const shown = columnsFor(table);
  const known = table.spells.filter((row) => row.known).length;
  const isSplit = known > 0 && known < table.spells.length;
  const headed = (first: string): string[] => [first, ...shown.slice(1).map(({ heading }) => heading)];
  const cells = table.spells.map((row) => shown.map(({ cell }) => cell(row) ?? ''));
  // One table, so that the two parts line up.
  if (isSplit)
    cells.splice(
      known,
      0,
      [],
      headed('not known').map((heading) => heading && colors.dim(heading)),
    );
  return columns(shown.map(({ align }) => align).join(''), cells, headed(isSplit ? 'known spell' : 'spell'));
}

export function spellLines(table: SpellTable): string[] {
  const { hero, changes, spells } = table;
  const causes = new Set(spells.flatMap(({ likelyCause }) => likelyCause ?? []));
  const changed = changes && `Changed: ${changes.join('; ') || 'nothing'}.`;
  return paragraphs(
    headline(`${casterWithMana(hero, table.maxMana)}.`, table, ...outfitInWords(hero), changed),
    tableLines(table),
    table.rollsFailure === false ? wrap(NEVER_FAILS) : [],
    ...[...causes].map((cause) => wrap(`The game showed other figures, likely because ${cause}.`)),
  );
}

/** The known spells alone; or failing those, the ones that can be cast; or all. */
export function knownSpellLines(table: SpellTable): string[] {
  const known = table.spells.filter((row) => row.known);
  const spells = known.length > 0 ? known : table.spells.filter((row) => row.castable);
  const rest = table.spells.length - spells.length;
  if (spells.length === 0 || rest === 0) return spellLines(table);
  return paragraphs(spellLines({ ...table, spells }), [
    colors.dim(`--all adds the ${rest} that you ${known.length > 0 ? 'do not know' : 'cannot cast'}.`),
  ]);
}
