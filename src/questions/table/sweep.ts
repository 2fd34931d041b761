import { type Fields, isFields } from '../../base/fields.ts';
import { checkLimit, LIMITS } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { type Cell, type InnerQuery, isTally, partOf } from '../nested/figures.ts';
import { askNamed, scopeOf } from '../nested/subquery.ts';
import type { CommonAnswer, Context } from '../question.ts';
import { type Axis, type AxisQuery, axisOf, type Value } from './axis.ts';
import { Cells } from './cells.ts';
import { ITEMS, Pages } from './pages.ts';
import { sweepRecords } from './records.ts';
import { type ColumnFacts, Held, pour, type Sampled, type Sampling, type TableSink } from './shape.ts';
import { labelsOf, Shown, usualFigures } from './shown.ts';

export interface Sweep {
  /** With its rules and pack. */
  readonly question: InnerQuery;
  readonly rows: AxisQuery;
  readonly columns?: AxisQuery | undefined;
  readonly show?: readonly string[] | undefined;
}

const headingOf = (value: Value): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);

const pagesOf = ({ table }: Axis, ruleset: Ruleset): Pages =>
  Pages.inTables(ruleset, table === undefined ? [] : [table]);

/** The ruleset's tables in which the keys of a map of figures are found. */
const KEYS_IN: ReadonlyMap<string, readonly string[]> = new Map([
  ['knows', ['spells']],
  ['spells', ['monsterSpells']],
  ['items', ITEMS],
]);

/** Of columns that are the values of an input. A name speaks for itself, and a bare 5 does not. */
function factsAcross(axis: Axis, figure: Shown, ruleset: Ruleset): ColumnFacts[] {
  const pages = pagesOf(axis, ruleset);
  const facts = { ...figure.factsOf(), ...(axis.table === undefined && { of: axis.label }) };
  return axis.values.map((value) => ({ ...facts, ...pages.ofHeading(headingOf(value)) }));
}

function layoutOf({ columns, show }: Sweep, example: CommonAnswer, cells: Cells): Layout {
  const names = show?.length ? show : usualFigures(example).slice(0, columns ? 1 : undefined);
  const shown = names.map((text) => new Shown(text, example, cells));
  if (columns && shown.length > 1)
    throw new Refusal('bad-value', 'a table with columns shows one figure', 'show');
  const [{ label }] = shown as [Shown];
  const value = shown[0]?.valueIn(example);
  if (columns && isFields(value)) {
    const one = `${label}.${Object.keys(value)[0] ?? 'name'}`;
    const message = `${label} is many figures: show one, such as '${one}', or vary only the rows`;
    throw new Refusal('bad-value', message, 'show');
  }
  return { shown, spreads: shown.some((figure) => isTally(figure.valueIn(example))) };
}

/** A row's figures: for each column, or each figure shown, a cell or else a map of them. */
interface Line {
  readonly row: Value;
  readonly parts: readonly (Cell | Fields)[];
  readonly sampled: readonly (Sampled | undefined)[];
}

/** What a table shows, which its first answer settles. */
interface Layout {
  readonly shown: readonly Shown[];
  readonly spreads: boolean;
}

/** Keeps of each answer only what is shown. A row with no answer at all, as of a monster that casts nothing, is left out. */
async function* linesOf(plan: Sweep, cells: Cells): AsyncGenerator<Line & Layout> {
  let layout: Layout | undefined;
  for (const row of cells.rows.values) {
    const held = new Held();
    const taken = await cells.along(row, (answer): Omit<Line, 'row'> => {
      layout ??= layoutOf(plan, answer, cells);
      const { shown, spreads } = layout;
      const parts = spreads
        ? shown.map((one) => one.spreadIn(answer))
        : held.add(shown.map((one) => one.cellIn(answer)));
      return { parts, sampled: shown.map((one) => one.sampledIn(answer)) };
    });
    const [parts, sampled] = [
      taken.flatMap((one) => one?.parts ?? null),
      taken.flatMap((one) => one?.sampled),
    ];
    if (layout && taken.some(Boolean)) yield { row, parts, sampled, ...layout };
  }
  cells.finish();
}

async function* startingWith<T>(first: T, rest: AsyncIterable<T>): AsyncGenerator<T> {
  yield first;
  yield* rest;
}

/** A map of figures has a column for each name in any row, so these rows must wait for the last. */
async function spread(
  lines: AsyncIterable<Line>,
  shown: readonly Shown[],
  ruleset: Ruleset,
): Promise<[headings: string[], about: ColumnFacts[], body: Line[]]> {
  const names = shown.map(() => new Set<string>());
  const kept: (Omit<Line, 'parts'> & { parts: readonly Fields[] })[] = [];
  const held = new Held();
  for await (const line of lines) {
    const { row, parts, sampled } = line as (typeof kept)[number];
    for (const [at, part] of parts.entries()) {
      held.add(Object.values(part) as Cell[]);
      for (const key of Object.keys(part)) names[at]?.add(key);
    }
    kept.push({ row, parts, sampled });
    checkLimit(
      kept.length * names.reduce((sum, { size }) => sum + size, 0),
      LIMITS.sweepCells,
      'cells',
      'show',
    );
  }
  // The sort leaves words as they came, since their difference is no number.
  const keys = names.map((set) => [...set].sort((a, b) => Number(a) - Number(b) || 0));
  const heading = (key: string, { label }: Shown): string =>
    shown.length === 1 || key === label ? key : `${label} ${key}`;
  const facts = (figure: Shown, at: number): ColumnFacts[] => {
    const pages = Pages.inTables(ruleset, KEYS_IN.get(figure.label) ?? []);
    return (keys[at] ?? []).map((key) => {
      if (key === figure.label) return figure.factsOf();
      const isBare = shown.length === 1 && !Number.isNaN(Number(key));
      return { ...figure.factsOf(key), ...pages.ofHeading(key), ...(isBare && { of: figure.label }) };
    });
  };
  const cell = (part: Fields, key: string): Cell => {
    const value = partOf(part, key);
    return value === undefined ? 0 : (value as Cell);
  };
  return [
    shown.flatMap((figure, at) => keys[at]?.map((key) => heading(key, figure)) ?? []),
    shown.flatMap(facts),
    kept.map(({ row, parts, sampled }) => ({
      row,
      parts: parts.flatMap((part, at) => keys[at]?.map((key) => cell(part, key)) ?? []),
      sampled: sampled.flatMap((one, at) => keys[at]?.map(() => one) ?? []),
    })),
  ];
}

function samplingOf({ sampled }: Cells, shown: readonly Shown[]): Sampling {
  if (!sampled) return {};
  const [trials, seed] = [partOf(sampled, 'trials') as number, partOf(sampled, 'seed') as number];
  const standardErrors = Object.fromEntries(shown.map(({ label, error }) => [label, error]));
  return { method: 'sampled', trials, seed, standardErrors };
}

/** Asks a question for every value of one or two inputs, and hands each row on as soon as it is known. */
export async function sweep(
  plan: Sweep,
  ruleset: Ruleset,
  context: Context,
  sink: TableSink,
): Promise<Sampling> {
  const question = { ...plan.question, ask: askNamed(plan.question, ['table', 'compare']) };
  const rows = axisOf(plan.rows, question, ruleset, 'rows');
  const columns = plan.columns && axisOf(plan.columns, question, ruleset, 'columns');
  if (rows.label === columns?.label)
    throw new Refusal('bad-value', 'rows and columns vary the same input', 'columns');
  if (question.ask === 'list' && rows.table !== undefined && !columns) {
    await pour(sweepRecords(ruleset, rows, plan.show), sink);
    return {};
  }
  const cells = new Cells(question, rows, columns, context);
  await cells.checkWork();

  const later = linesOf(plan, cells);
  const first = (await later.next()).value as Line & Layout;
  const { shown, spreads } = first;
  const lines = startingWith(first, later);
  const { subject, labels } = labelsOf(shown);
  const scope = rows.label === 'setting' || columns?.label === 'setting' ? '' : scopeOf(question);
  const title = `${subject}${scope} by ${rows.label}${columns ? ` and ${columns.label}` : ''}`;

  const write = ({ row, parts, sampled }: Line): void | Promise<void> =>
    sink.row([row, ...(parts as Cell[])], [undefined, ...sampled]);
  const names = pagesOf(rows, ruleset).ofCells(rows.values);
  if (spreads) {
    const [headings, about, body] = await spread(lines, shown, ruleset);
    await sink.heading({ title, columns: [rows.label, ...headings], about: [names, ...about] });
    for (const line of body) await write(line);
  } else {
    const headings = columns?.values.map(headingOf) ?? labels;
    const about = shown.flatMap((figure) =>
      columns ? factsAcross(columns, figure, ruleset) : figure.factsOf(),
    );
    await sink.heading({ title, columns: [rows.label, ...headings], about: [names, ...about] }, rows.values);
    for await (const line of lines) await write(line);
  }
  for (const figure of shown) figure.noteIfNeverFound(context.notes);
  return samplingOf(cells, shown);
}
