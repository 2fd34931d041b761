import { find } from '../../base/names.ts';
import { orRefusal, Refusal } from '../../base/refusal.ts';
import type { CommonQuery, FigureKinds } from '../question.ts';
import { ASKS, resolve, workOf } from '../resolve.ts';
import type { InnerQuery } from './figures.ts';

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

/** A query that will be refused is no work. */
export async function workOrNone(query: CommonQuery): Promise<number> {
  const work = await orRefusal(workOf(query));
  return work instanceof Refusal ? 0 : work;
}

/** What the question that answers a query declares of its figures. */
export async function figuresDeclared(query: CommonQuery): Promise<FigureKinds | undefined> {
  return (await resolve(query)).question.figures;
}

/** Words for a title, where a bare "death" would pass for that of the whole fight. Empty if it would be that. */
export function scopeOf({ ask, setting }: InnerQuery): string {
  if (ask === 'threat') return ' from spells alone';
  return ask === 'fight' && setting !== 'natural' ? ' in a duel' : '';
}
