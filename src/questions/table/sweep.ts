import { checkLimit, LIMITS } from '../../core/limits.ts';
import { Refusal } from '../../core/refusal.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { type Cell, type Fields, type InnerQuery, isFields, isTally, partOf } from '../nested/figures.ts';
import { askNamed } from '../nested/subquery.ts';
import type { CommonAnswer, Context } from '../question.ts';
import { type AxisQuery, axisOf, type Value } from './axis.ts';
import { Cells } from './cells.ts';
import { pour, type Sampling, type TableSink } from './shape.ts';
import { labelsOf, Shown, usualFigures } from './shown.ts';

export interface Sweep {
  /** With its rules and pack. */
  readonly question: InnerQuery;
  readonly rows: AxisQuery;
  readonly columns?: AxisQuery | undefined;
  readonly show?: readonly string[] | undefined;
}

interface Line {
  readonly row: Value;
  readonly answers: readonly (CommonAnswer | undefined)[];
}

/** A row with no answer at all, such as that of a monster which casts nothing, is left out. */
async function* linesOf(cells: Cells): AsyncGenerator<Line> {
  for (const row of cells.rows.values) {
    const answers = await cells.along(row);
    if (answers.some(Boolean)) yield { row, answers };
  }
  cells.finish();
}

const headingOf = (value: Value): string =>
  typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);

async function* startingWith<T>(first: T, rest: AsyncIterable<T>): AsyncGenerator<T> {
  yield first;
  yield* rest;
}

function figuresToShow({ columns, show }: Sweep, example: CommonAnswer): Shown[] {
  const names = show?.length ? show : usualFigures(example).slice(0, columns ? 1 : undefined);
  const shown = names.map((text) => new Shown(text, example));
  if (columns && shown.length > 1)
    throw new Refusal('bad-value', 'a table with columns shows one figure', 'show');
  const [{ label }] = shown as [Shown];
  const value = shown[0]?.valueIn(example);
  if (columns && isFields(value)) {
    const one = `${label}.${Object.keys(value)[0] ?? 'name'}`;
    const message = `${label} is many figures: show one, such as '${one}', or vary only the rows`;
    throw new Refusal('bad-value', message, 'show');
  }
  return shown;
}

/** A map of figures has a column for each name in any row, so these rows must wait for the last. */
async function spread(lines: AsyncIterable<Line>, shown: readonly Shown[]): Promise<[string[], Cell[][]]> {
  const names = shown.map(() => new Set<string>());
  const kept: { row: Value; parts: Fields[] }[] = [];
  for await (const { row, answers } of lines) {
    const parts = shown.map((figure) => figure.spreadIn(answers[0] as CommonAnswer));
    for (const [at, part] of parts.entries()) for (const key of Object.keys(part)) names[at]?.add(key);
    kept.push({ row, parts });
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
  const cell = (part: Fields, key: string): Cell => {
    const value = partOf(part, key);
    return value === undefined ? 0 : (value as Cell);
  };
  return [
    shown.flatMap((figure, at) => keys[at]?.map((key) => heading(key, figure)) ?? []),
    kept.map(({ row, parts }) => [
      row,
      ...parts.flatMap((part, at) => keys[at]?.map((key) => cell(part, key)) ?? []),
    ]),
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
  const cells = new Cells(question, rows, columns, context);
  await cells.checkWork();

  const later = linesOf(cells);
  const first = (await later.next()).value as Line;
  const example = first.answers.find(Boolean) as CommonAnswer;
  const shown = figuresToShow(plan, example);
  const lines = startingWith(first, later);
  const { subject, labels } = labelsOf(shown);
  const title = `${subject} by ${rows.label}${columns ? ` and ${columns.label}` : ''}`;

  if (shown.some((figure) => isTally(figure.valueIn(example)))) {
    const [headings, body] = await spread(lines, shown);
    await pour({ title, columns: [rows.label, ...headings], rows: body }, sink);
  } else {
    await sink.heading(
      { title, columns: [rows.label, ...(columns?.values.map(headingOf) ?? labels)] },
      rows.values,
    );
    for await (const { row, answers } of lines) {
      await sink.row([
        row,
        ...answers.flatMap((answer) => shown.map((figure) => (answer ? figure.cellIn(answer) : null))),
      ]);
    }
  }
  for (const figure of shown) figure.noteIfNeverFound(context.notes);
  return samplingOf(cells, shown);
}
