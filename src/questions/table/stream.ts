import { Asking, type AskOptions, answerOf } from '../ask.ts';
import type { CommonAnswer, CommonQuery } from '../question.ts';
import { resolve } from '../resolve.ts';
import type { Sampling, TableSink } from './shape.ts';
import { fillTable, type TableQuery } from './table.ts';

/** As asking `table`, but each row goes to `sink` and none is kept. The rest of the answer comes last. */
export async function streamTable(
  query: CommonQuery & Omit<TableQuery, 'ask'>,
  sink: TableSink,
  options: AskOptions = {},
): Promise<CommonAnswer & Sampling> {
  const { ruleset, checkedQuery, notes } = await resolve(query);
  const sampling = await fillTable(checkedQuery as TableQuery, ruleset, new Asking(notes, options), sink);
  return answerOf(sampling, ruleset, notes);
}
