import * as v from 'valibot';
import type { Fields } from '../../base/fields.ts';
import { checkLimit, checkWork, LIMITS } from '../../base/limits.ts';
import { find } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { badField, orRefusal, Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { fields, listOf, longText, name } from '../../base/schema.ts';
import { listed } from '../../base/text.ts';
import { figuresOf, type InnerQuery, innerQuery, partOf } from '../nested/figures.ts';
import { askNamed, figuresDeclared, workOrNone } from '../nested/subquery.ts';
import { type CommonAnswer, type CommonQuery, type Context, type Question, queryOf } from '../question.ts';
import { usualRules } from '../resolve.ts';
import { loadRuleset, packedRuleset } from '../rulesets.ts';
import type { Table } from '../table/shape.ts';
import { type Answered, answerRows, type ComparedRow, ERRORS_APART } from './rows.ts';
import { noteRules, numberingFor, tableNames, tableRows, viewsFor } from './tables.ts';

const { rules, pack } = queryOf({}).entries;
const packedSide = fields({ rules, pack, races: v.optional(longText) });
const side = v.lazy((input) => (typeof input === 'object' ? packedSide : name));

const schema = queryOf({
  /** The other sides: each a ruleset's name, or an object. The query's own `rules` and `pack` are the first. */
  against: v.pipe(
    listOf(side),
    v.check((sides) => sides.length > 0, 'must name a ruleset or pack'),
  ),
  /** Any query but `compare`, without `rules` or `pack`. A `table` is compared cell by cell. */
  question: v.optional(innerQuery),
  /** With no question, the tables to compare; all by default. */
  tables: v.optional(listOf(name)),
});

/** `races` is the text of a ToME race file. */
type Rules = Omit<CommonQuery, 'ask'> & { readonly races?: string };

export interface ComparedSide {
  /** The ruleset's id, the pack's name, or `race file`. */
  readonly label: string;
  readonly rules: string;
  /** Set if its pack changes monsters, and a race file has replaced them all. */
  readonly overridden?: true;
  /** With a question: this side's whole answer, or why it gave none. */
  readonly answer?: CommonAnswer;
  readonly error?: ReturnType<Refusal['toJSON']>;
}

export interface CompareFigures {
  /** The query's own rules, then those that it is set against. */
  readonly sides: readonly ComparedSide[];
  /** With a question, every figure; without, only what differs in the tables. */
  readonly rows: readonly ComparedRow[];
  readonly method?: CommonAnswer['method'];
}

async function rulesetOf({ rules, pack, races }: Rules, path: string): Promise<Ruleset> {
  if (rules !== undefined) return loadRuleset(rules, pack);
  if (pack === undefined && races !== undefined) return loadRuleset(usualRules('races'));
  if (pack === undefined) throw badField('missing', path, 'must have rules or a pack');
  return packedRuleset(pack, undefined);
}

function sidesOf(rulesets: readonly Ruleset[], given: readonly Rules[]): ComparedSide[] {
  const labels = rulesets.map(({ id, pack }, at) =>
    given[at]?.races === undefined ? (pack ?? id) : 'race file',
  );
  return labels.map((label, at) => ({
    label: labels.indexOf(label) === at ? label : `${label} (${at + 1})`,
    rules: rulesets[at]?.id as string,
  }));
}

/** Whether a pack does anything to the monsters. */
async function changesMonsters({ id, pack, tables }: Ruleset): Promise<boolean> {
  return (
    pack !== undefined && partOf(tables, 'monsters') !== partOf((await loadRuleset(id)).tables, 'monsters')
  );
}

/** A note that only some sides make says which. */
function gatherNotes(sides: readonly ComparedSide[], notes: Notes): void {
  const answered = sides.filter((one) => one.answer);
  const gathered = (kind: 'assumed' | 'notModelled'): string[] =>
    answered.flatMap(({ answer }) =>
      (answer?.[kind] ?? []).map((note) => {
        const makers = answered.filter((one) => one.answer?.[kind].includes(note)).map(({ label }) => label);
        return makers.length === answered.length ? note : `in ${listed(makers)}, ${note}`;
      }),
    );
  notes.adopt({ assumed: gathered('assumed'), notModelled: gathered('notModelled') });
  for (const { answer } of answered) notes.markDeadly(answer?.deadlyLeftOut);
}

/** A table's cells go by their row and column, so that a row which one side lacks shifts no other. */
function cellsOf({ columns, rows }: Table): Fields {
  const line = (cells: Table['rows'][number]): unknown =>
    columns.length === 2
      ? cells[1]
      : Object.fromEntries(columns.slice(1).map((column, at) => [column, cells[at + 1]]));
  return Object.fromEntries(rows.map((cells) => [String(cells[0]), line(cells)]));
}

function sizeOf(value: unknown): number {
  if (typeof value !== 'object' || value === null) return 1;
  return Object.values(value).reduce((sum: number, part) => sum + sizeOf(part), 0);
}

async function compareAnswers(
  question: InnerQuery,
  rules: readonly Rules[],
  labelled: readonly ComparedSide[],
  context: Context,
): Promise<CompareFigures> {
  const ask = askNamed(question, ['compare']);
  const queries = rules.map((each) => ({ ...question, ...each }));
  const works = await Promise.all(queries.map(workOrNone));
  checkWork(
    works.reduce((a, b) => a + b),
    'question.trials',
  );

  const results: (CommonAnswer | Refusal)[] = [];
  const answered: (Answered | undefined)[] = [];
  let figures = 0;
  for (const query of queries) {
    const part = { done: results.length, total: queries.length };
    await context.pause(part);
    const result = await orRefusal(context.ask(query, part));
    figures += result instanceof Refusal ? 0 : sizeOf(result);
    checkLimit(figures, LIMITS.figuresCompared, 'figures to compare', 'question');
    results.push(result);
    if (result instanceof Refusal) answered.push(undefined);
    else {
      const read = ask === 'table' ? cellsOf(result as CommonAnswer & Table) : figuresOf(result);
      answered.push({ answer: result, figures: read, declared: await figuresDeclared(query) });
    }
  }
  if (results.every((result) => result instanceof Refusal)) {
    throw results.find(({ code }) => code !== 'unsupported') ?? results[0];
  }
  const sides = results.map(
    (result, at): ComparedSide => ({
      ...(labelled[at] as ComparedSide),
      ...(result instanceof Refusal ? { error: result.toJSON() } : { answer: result }),
    }),
  );
  gatherNotes(sides, context.notes);

  const isSampled = sides.some(({ answer }) => answer?.method === 'sampled');
  if (isSampled)
    context.notes.assume(
      `sampled figures within ${ERRORS_APART} standard errors of each other do not differ`,
    );
  return { sides, rows: answerRows(answered), method: isSampled ? 'sampled' : 'exact' };
}

/** Rulesets or packs side by side. */
export const question: Question<typeof schema, Ruleset, CompareFigures> = {
  schema,
  async answer(query, ruleset, context): Promise<CompareFigures> {
    checkLimit(query.against.length + 1, LIMITS.sides, 'sides', 'against');
    const others = query.against.map((each): Rules => (typeof each === 'string' ? { rules: each } : each));
    const rulesets = [ruleset];
    for (const [at, each] of others.entries()) rulesets.push(await rulesetOf(each, `against[${at}]`));
    const given: Rules[] = [{ pack: query.pack }, ...others];
    const sides = sidesOf(rulesets, given);
    if (query.question) {
      if (query.tables) throw new Refusal('bad-value', 'give a question or tables, not both', 'tables');
      const rules = given.map((each, at) => ({ ...each, rules: rulesets[at]?.id }));
      for (const [at, side] of sides.entries()) {
        const hasRaces = (rules[at]?.races ?? query.question.races) !== undefined;
        if (hasRaces && (await changesMonsters(rulesets[at] as Ruleset)))
          sides[at] = { ...side, overridden: true };
      }
      return compareAnswers(query.question, rules, sides, context);
    }
    if (others.some(({ races }) => races !== undefined))
      throw new Refusal(
        'missing',
        'a race file is compared by a question, such as races or rank',
        'question',
      );
    const known = tableNames(rulesets);
    const names = query.tables?.map((table, at) =>
      find(known, table, { kind: 'table', path: `tables[${at}]` }),
    );
    noteRules(rulesets, context.notes);
    const [firstOf, views] = [await numberingFor(rulesets), await viewsFor(rulesets)];
    return { sides, rows: tableRows(rulesets, [...new Set(names ?? known)], firstOf, views) };
  },
};
