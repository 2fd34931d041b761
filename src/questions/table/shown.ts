import { type Fields, isFields } from '../../base/fields.ts';
import { lookUp, suggestion, unknownName } from '../../base/names.ts';
import type { Notes } from '../../base/notes.ts';
import { listed, quote } from '../../base/text.ts';
import { type Cell, cellOf, errorOf, figuresOf, isTally, kindAt, partOf } from '../nested/figures.ts';
import type { CommonAnswer } from '../question.ts';
import type { Cells } from './cells.ts';
import type { ColumnFacts, Sampled } from './shape.ts';

/** What a reader most likely asked for, if the answer has it. */
const HEADLINES = [
  'failPercent',
  'success',
  'death',
  'win',
  'meanDamage',
  'destroyed',
  'meanBonus',
  'mean',
  'energy',
];
/** An answer repeats these inputs. */
const ECHOES = ['level', 'rounds', 'speed', 'against', 'maxFailPercent'];

const MOST_USUAL = 4;

/** What a figure counts, where its name does not say. */
const UNITS: readonly (readonly [name: RegExp, unit: string])[] = [
  [/^(mean|max|min)?damage$/i, 'hit points'],
  [/^(energyCost|meanGain)$/, 'energy points'],
  [/^hunger$/, 'nutrition'],
];

/** The figures that a table shows when none is named: the plain numbers (of many, the headlines), or else the first map of them. */
export function usualFigures(answer: CommonAnswer): string[] {
  const figures = figuresOf(answer);
  const names = [...new Set([...HEADLINES, ...Object.keys(figures)])].filter((name) => name in figures);
  const plain = names.filter((name) => figures[name] === null || typeof figures[name] === 'number');
  const telling = plain.filter((name) => !ECHOES.includes(name));
  const maps = names.filter((name) => isTally(figures[name]));
  const chief = telling.length > MOST_USUAL ? telling.filter((name) => HEADLINES.includes(name)) : [];
  return [chief, telling, maps.slice(0, 1)].find((list) => list.length > 0) ?? names;
}

/** One figure that a table shows, such as `death` or `knows.force bolt`, read from answer after answer. */
export class Shown {
  readonly path: readonly string[];
  /** The largest standard error that it has had. */
  error = 0;
  private readonly cells: Pick<Cells, 'declared'>;
  private wasFound = false;
  private neighbours: readonly string[] = [];

  /** Each step is spelt as `example` has it. A step that a map of chances lacks may yet turn up. */
  constructor(text: string, example: CommonAnswer, cells: Pick<Cells, 'declared'>) {
    this.cells = cells;
    let holder: unknown = figuresOf(example);
    this.path = text.split('.').map((step, depth) => {
      const keys = isFields(holder) ? Object.keys(holder) : undefined;
      const key = keys && (keys.includes(step) ? step : /\d/.test(step) ? undefined : lookUp(keys, step));
      if (keys && key === undefined && depth === 0)
        throw unknownName(step, keys, { kind: 'figure', path: 'show' });
      holder = partOf(holder, key ?? step);
      return key ?? step;
    });
  }

  get label(): string {
    return this.path.join(' ');
  }

  valueIn(answer: CommonAnswer): unknown {
    const holder = this.path.slice(0, -1).reduce<unknown>(partOf, answer);
    const value = partOf(holder, this.path.at(-1) as string);
    this.wasFound ||= value !== undefined;
    if (!this.wasFound && isFields(holder)) this.neighbours = Object.keys(holder);
    if (typeof value === 'number') this.weigh(answer, this.path, value);
    return value === undefined && isTally(holder) ? 0 : value;
  }

  cellIn(answer: CommonAnswer): Cell {
    return cellOf(this.valueIn(answer));
  }

  /** The kind and unit of its column, or of that for one `key` of its map. */
  factsOf(key?: string): ColumnFacts {
    const kind = kindAt(this.cells.declared, key === undefined ? this.path : [...this.path, key]);
    if (kind === 'chance' || kind === 'percent') return { kind };
    const unit = UNITS.find(([name]) => name.test(this.path.at(-1) as string))?.[1];
    return unit === undefined ? {} : { unit };
  }

  /** Undefined for what is exact, or no figure. */
  sampledIn(answer: CommonAnswer): Sampled | undefined {
    const [value, trials] = [this.valueIn(answer), partOf(answer, 'trials')];
    const path = isTally(value) ? [...this.path, '*'] : this.path;
    const kind = kindAt(this.cells.declared, path);
    if (answer.method !== 'sampled' || typeof trials !== 'number' || kind === 'count') return undefined;
    const error = typeof value === 'number' ? { error: errorOf(answer, path, kind, value) } : {};
    return { trials, ...error };
  }

  /** Its cells by heading: one for each name, if it is a map of figures. */
  spreadIn(answer: CommonAnswer): Fields {
    const value = this.valueIn(answer);
    if (!isTally(value)) return { [this.label]: cellOf(value) };
    for (const [key, figure] of Object.entries(value)) this.weigh(answer, [...this.path, key], figure);
    return value;
  }

  /** A slip in a name must not pass for a column of zeros. */
  noteIfNeverFound(notes: Notes): void {
    if (this.wasFound) return;
    const advice = suggestion(this.path.at(-1) as string, this.neighbours);
    notes.assume(`${quote(this.label)} never happens, as no answer names it${advice}`);
  }

  private weigh(answer: CommonAnswer, path: readonly string[], figure: number): void {
    this.error = Math.max(this.error, errorOf(answer, path, kindAt(this.cells.declared, path), figure));
  }
}

/** What a table is of, and its figures' headings. Figures of one map go by their own names, under the map's. */
export function labelsOf(shown: readonly Shown[]): { subject: string; labels: string[] } {
  const [owner, ...others] = new Set(shown.map(({ path }) => (path.length === 2 ? path[0] : undefined)));
  if (owner !== undefined && others.length === 0 && shown.length > 1) {
    return { subject: owner, labels: shown.map(({ path }) => path.slice(1).join(' ')) };
  }
  const labels = shown.map(({ label }) => label);
  return { subject: listed(labels), labels };
}
