import { Asking, type AskOptions } from '../ask.ts';
import type { CommonAnswer } from '../question.ts';
import { resolve } from '../resolve.ts';
import type { Query } from '../types.ts';
import type { Sampling, TableSink } from './shape.ts';
import { fillTable, type TableQuery } from './table.ts';

/** As asking `table`, but each row goes to `sink` and none is kept. The rest of the answer comes last. */
export async function streamTable(
  query: Query<'table'>,
  sink: TableSink,
  options: AskOptions = {},
): Promise<Pick<CommonAnswer, 'assumed' | 'notModelled'> & Sampling> {
  const { ruleset, checkedQuery, notes } = await resolve(query);
  const sampling = await fillTable(checkedQuery as TableQuery, ruleset, new Asking(notes, options), sink);
  return { ...sampling, assumed: notes.assumed, notModelled: notes.notModelled };
}
