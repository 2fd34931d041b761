import * as v from 'valibot';
import { LIMITS } from '../../base/limits.ts';
import { badField, needed, Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { listOf, name } from '../../base/schema.ts';
import { listed } from '../../base/text.ts';
import { type Cell, innerQuery } from '../nested/figures.ts';
import { questionNamed } from '../nested/subquery.ts';
import { type Context, type Question, queryOf } from '../question.ts';
import { usualRules } from '../resolve.ts';
import { axisSchema } from './axis.ts';
import { Pages } from './pages.ts';
import { type AskHere, type Body, type Column, readyTableNamed, usualRulesOf } from './ready.ts';
import {
  type ColumnFacts,
  type Heading,
  Held,
  pour,
  type Sampling,
  type Table,
  type TableSink,
} from './shape.ts';
import { sweep } from './sweep.ts';

const figures = listOf(name, LIMITS.figuresShown);

const schema = queryOf({
  /** A ready-made table, in place of a sweep. */
  name: v.optional(name),
  /** The query to sweep. */
  question: v.optional(innerQuery),
  rows: v.optional(axisSchema),
  columns: v.optional(axisSchema),
  /** The figures of the answer to show, such as `death` or `afflictions.stunned`. */
  show: v.optional(v.lazy((input) => (Array.isArray(input) ? figures : name))),
});

export type TableQuery = v.InferOutput<typeof schema>;
export type TableFigures = Table & Sampling;

function factsOf(column: Column, cells: readonly Cell[], ruleset: Ruleset): ColumnFacts {
  const { heading: _, names, lists, ...facts } = column;
  const pages = Pages.inTables(ruleset, names ?? lists ?? []);
  return { ...facts, ...(lists ? pages.withinCells(cells) : pages.ofCells(cells)) };
}

/** Leaves out a column that a version has no use for, as 3.2 has no schools. */
function tableOf(title: string, { columns, rows }: Body, ruleset: Ruleset): Table {
  const isUsed = columns.map((_, at) => rows.length === 0 || rows.some((cells) => cells[at] !== null));
  const used = <T>(cells: readonly T[]): T[] => cells.filter((_, at) => isUsed[at]);
  const all = columns.map((column) => (typeof column === 'string' ? { heading: column } : column));
  const about = all.map((column, at) =>
    factsOf(
      column,
      rows.map((cells) => cells[at] ?? null),
      ruleset,
    ),
  );
  return {
    title,
    columns: used(all).map(({ heading }) => heading),
    about: used(about),
    rows: rows.map(used),
  };
}

/** Makes the table that a query asks for, row by row. */
export async function fillTable(
  query: TableQuery,
  ruleset: Ruleset,
  context: Context,
  sink: TableSink,
): Promise<Sampling> {
  const { name, question, rows, columns, show } = query;
  const pack = query.pack && (await import('../pack/load.ts')).pinned(query.pack);
  if (name === undefined) {
    if (!question) throw badField('missing', 'name', 'a ready-made table, or give a question to sweep');
    const plan = {
      question: { ...question, rules: ruleset.id, pack },
      rows: needed(rows, 'rows'),
      columns,
      show: typeof show === 'string' ? [show] : show,
    };
    return sweep(plan, ruleset, context, sink);
  }
  if (question ?? rows ?? columns ?? show) {
    throw new Refusal('bad-value', 'a ready-made table takes no question, rows, columns or show', 'name');
  }
  const ready = readyTableNamed(name);
  if (!ready.rulesets.some((id) => id === ruleset.id)) {
    const message = `${ruleset.id} has no table '${ready.name}'; it is for ${listed(ready.rulesets)}`;
    throw new Refusal('unsupported', message, 'rules');
  }
  const make = await ready.load();
  const ask: AskHere = (inner, part) => context.ask({ ...inner, rules: ruleset.id, pack }, part);
  const body = await make(ruleset as never, ask, context.notes);
  await pour(tableOf(ready.title, body, ruleset), sink);
  return body.sampling ?? {};
}

/** A ready-made table, or any question over one or two inputs. */
export const question: Question<typeof schema, Ruleset, TableFigures> = {
  schema,
  chooseRules(query, notes): string {
    const rules =
      query.name === undefined
        ? usualRules(questionNamed(query.question?.ask ?? 'cast'))
        : usualRulesOf(readyTableNamed(query.name));
    if (query.rows?.vary !== 'rules' && query.columns?.vary !== 'rules')
      notes.assume(`the rules are ${rules}`);
    return rules;
  },
  async answer(query, ruleset, context): Promise<TableFigures> {
    let head: Heading = { title: '', columns: [] };
    const rows: (readonly Cell[])[] = [];
    const held = new Held();
    const sampling = await fillTable(query, ruleset, context, {
      heading: (heading) => void (head = heading),
      row: (cells) => {
        held.add(cells.slice(1));
        rows.push(cells);
      },
    });
    return { ...head, rows, ...sampling };
  },
};
