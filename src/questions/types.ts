import type * as v from 'valibot';
import type { Game } from '../base/ruleset.ts';
import type { CommonAnswer } from './question.ts';
import type { Entry, QUESTIONS } from './registry.ts';

// The types of queries and answers are read off the registry, so they cannot drift from the schemas.

type Entries = (typeof QUESTIONS)[number];
export type Ask = Entries['ask'];

type InputOf<E> =
  E extends Entry<infer A, infer _, { readonly schema: infer S extends v.GenericSchema }>
    ? { readonly ask: A } & Omit<v.InferInput<S>, 'ask'>
    : never;

type FiguresOf<E> =
  E extends Entry<string, infer _, { answer(...inputs: never[]): infer F }> ? Awaited<F> : never;

type OfGame<E, G extends Game> =
  E extends Entry<string, infer Id, unknown> ? (Id extends `${G}-${string}` ? E : never) : never;

/** The game that a `rules` names; any game if the type does not tell. */
type GameOf<Rules> = [Rules] extends [`${infer G extends Game}-${string}`]
  ? G
  : [Rules] extends [Game]
    ? Rules
    : Game;

/** A program gets some answers only by naming their game, so that one that names none keeps the types that it had. */
type Meant<E, G> = Game extends G ? Exclude<E, { readonly isApart: true }> : E;

/** The query of one question, or of any. */
export type Query<A extends Ask = Ask> = InputOf<Extract<Entries, { readonly ask: A }>>;

/** The answer to a question. Naming the rules narrows it where games answer differently. */
export type Answer<A extends Ask = Ask, Rules = string> = CommonAnswer &
  FiguresOf<OfGame<Meant<Extract<Entries, { readonly ask: A }>, GameOf<Rules>>, GameOf<Rules>>>;
