import type { Given, Shapes } from './groups.ts';
import type { Place, Row, Scope } from './place.ts';
import type { Shape } from './values.ts';

/** A record while a pack makes it. */
export type Draft = Record<string, unknown>;

/** How a pack may change a table of named records. */
export interface RecordTable<R = never> {
  /** What one record is called. */
  readonly kind: string;
  readonly fields: Shapes;
  /** Where each record is named for one of another table. */
  readonly name?: Shape<string>;
  /** That table. A new copy of one of its records gets a copy of what is named for the original. */
  readonly namedFor?: string;
  /** The field that tells records of one name apart. */
  readonly twinKey?: string;
  /** A list of numbers, each of which one record holds: a record that is given one takes it from the others. */
  readonly claims?: string;
  /** The rules know each record by name, so there can be no others. */
  readonly closed?: boolean;
  readonly removable?: boolean;
  /** What a record that extends this one starts from, if not all of it. */
  copy?(parent: Row): Draft;
  /** Fills in what follows from the fields that were given. */
  derive?(record: Draft, given: Given, scope: Scope): void;
  /** The needed fields that this record can do without. */
  waives?(record: Draft, scope: Scope, given: Given): readonly string[];
  /** Reports what is wrong with a record whose fields are each right. */
  check?(record: R, given: Given, scope: Scope): void;
  /** Reports what is wrong with a table whose records are each right, and may complete it. */
  settle?(records: readonly R[], place: Place, scope: Scope): readonly object[] | undefined;
}

/** All that a pack may change in one game. */
export interface GameTables {
  readonly records: Readonly<Record<string, RecordTable>>;
  /** The tables whose entries have no names. */
  readonly plain?: Shapes;
  /** Tables that other games have, each with what to write here instead. */
  readonly lacks?: Readonly<Record<string, string>>;
  /** Other tables that must change with those that did. */
  follow?(tables: never): object;
}
