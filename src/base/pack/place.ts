import type { Fields } from '../fields.ts';
import type { Named } from '../names.ts';
import type { RefusalCode } from '../refusal.ts';
import { plain } from '../text.ts';

/** One thing wrong with a file. */
export interface Fault {
  readonly code: RefusalCode;
  /** The field at fault, such as `spells[1].level`; empty if there is none. */
  readonly path: string;
  /** Says what would be right. */
  readonly message: string;
  /** Absent where there is no text to point into. */
  readonly line?: number;
}

export type Row = Fields & Named;

/** What the names in a pack can mean. */
export interface Scope {
  readonly rules: string;
  /** A table as the game has it, before any pack. */
  builtIn(table: string): readonly Row[];
  /** The names that a table will have once this pack is applied. */
  names(table: string): readonly Named[];
}

/** Each fault costs a search for what was meant, so past this many the rest of a pack is not read. */
const MOST_FAULTS = 200;

/** A field of a pack, and the list that its faults go on. */
export class Place {
  readonly faults: Fault[];
  readonly path: string;

  constructor(faults: Fault[] = [], path = '') {
    this.faults = faults;
    this.path = path;
  }

  get hasGivenUp(): boolean {
    return this.faults.length >= MOST_FAULTS;
  }

  at(key: string | number): Place {
    if (typeof key === 'number') return new Place(this.faults, `${this.path}[${key}]`);
    return new Place(this.faults, `${this.path}${this.path && '.'}${plain(key.slice(0, 60))}`);
  }

  /** `rest` goes on from the field's path: "must be a list". */
  fault(code: RefusalCode, rest: string): undefined {
    return this.add(code, `${this.path || 'the pack'} ${rest}`);
  }

  /** For a message that stands by itself. */
  refuse({ code, message }: Pick<Fault, 'code' | 'message'>): undefined {
    return this.add(code, this.path ? `${this.path}: ${message}` : message);
  }

  /** What `read` gives, unless it found a fault. */
  ifSound<T>(read: () => T): T | undefined {
    const before = this.faults.length;
    const value = this.hasGivenUp ? undefined : read();
    return this.faults.length === before ? value : undefined;
  }

  private add(code: RefusalCode, message: string): undefined {
    if (!this.hasGivenUp) this.faults.push({ code, path: this.path, message });
  }
}
