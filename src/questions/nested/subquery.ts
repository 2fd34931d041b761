import { find } from '../../core/names.ts';
import { Refusal } from '../../core/refusal.ts';
import type { CommonQuery } from '../question.ts';
import { QUESTIONS } from '../registry.ts';
import { workOf } from '../resolve.ts';
import type { InnerQuery } from './figures.ts';

const ASKS = [...new Set(QUESTIONS.map(({ ask }): string => ask))];

/** A question's name as the registry has it. */
export function questionNamed(name: string): string {
  return find(ASKS, name, { kind: 'question', path: 'question.ask' });
}

/** The inner question's name. Those `barred` are refused, so that nesting has an end. */
export function askNamed({ ask }: InnerQuery, barred: readonly string[]): string {
  const named = questionNamed(ask);
  if (!barred.includes(named)) return named;
  throw new Refusal('unsupported', `'${named}' cannot be the question here`, 'question.ask');
}

/** The result, or the refusal that came instead. Any other failure is thrown. */
export function orRefusal<T>(result: Promise<T>): Promise<T | Refusal> {
  return result.catch((error: unknown) => {
    if (error instanceof Refusal) return error;
    throw error;
  });
}

/** A query that will be refused is no work. */
export async function workOrNone(query: CommonQuery): Promise<number> {
  const work = await orRefusal(workOf(query));
  return work instanceof Refusal ? 0 : work;
}
