import * as v from 'valibot';
import { type Fields, isFields } from '../../base/fields.ts';
import { ATTRIBUTES } from '../../base/hero.ts';
import { BLESSINGS } from '../../base/item.ts';
import { checkLimit, LIMITS } from '../../base/limits.ts';
import { find, type Named } from '../../base/names.ts';
import { badField, Refusal } from '../../base/refusal.ts';
import { namedTables, type Ruleset } from '../../base/ruleset.ts';
import { fields, listOf, mustBe, name, whole } from '../../base/schema.ts';
import { quote } from '../../base/text.ts';
import type { Attack } from '../../games/hack/index.ts';
import { RANKS } from '../../games/hack/index.ts';
import { type InnerQuery, partOf } from '../nested/figures.ts';
import { rulesetsAnswering } from '../resolve.ts';

const bound = v.optional(whole(-1e9, 1e9));

export const axisSchema = fields({
  /** A path into the question, such as `hero.level`. Alone, it takes every name that the ruleset has. */
  vary: name,
  values: v.optional(
    listOf(v.union([name, v.pipe(v.number(), v.finite()), v.boolean()], mustBe('a name or a number'))),
  ),
  from: bound,
  to: bound,
  step: v.optional(whole(1, 1e9)),
  /** Only those of this school, slot, flag, property or attack. */
  where: v.optional(name),
});

export type AxisQuery = v.InferOutput<typeof axisSchema>;
export type Value = string | number | boolean;

/** An input of the question, and the values that it takes in turn. */
export interface Axis {
  readonly path: readonly string[];
  readonly label: string;
  readonly values: readonly Value[];
  /** Whether the values are all that there are, so that the question may well refuse some. */
  readonly isEverything: boolean;
  /** The ruleset's table that holds its names, if one does. */
  readonly table: string | undefined;
}

/** The table that holds the names for an input. */
const TABLE_FOR: ReadonlyMap<string, string> = new Map([
  ['spell', 'spells'],
  ['monster.name', 'monsters'],
  ['hero.role', 'roles'],
  ['hero.race', 'races'],
  ['hero.wearing', 'armor'],
  ['hero.carrying', 'armor'],
  ['monster.wearing', 'armor'],
  ['item.name', 'enchantable'],
]);

/** Inputs that are lists: each value is added to what the question has there. */
const LISTS = ['wearing', 'carrying', 'properties', 'seen', 'keep'];
/** The value that gives a table of gear or properties its baseline. */
const NOTHING = 'nothing';

function pathOf({ vary }: AxisQuery, at: string): string[] {
  const path = vary.trim().split('.');
  if (path.includes('') || path.length > LIMITS.nesting || ['ask', 'pack'].includes(path[0] ?? '')) {
    throw badField('bad-value', `${at}.vary`, `must name an input, such as hero.level, not ${quote(vary)}`);
  }
  return path.length === 1 && (path[0] === 'monster' || path[0] === 'item') ? [...path, 'name'] : path;
}

/** "hero level" and "monster level", but just "role", "Int" or "monster" where nothing else could be meant. */
function labelOf(path: readonly string[]): string {
  const [owner, key = ''] = path;
  if (owner !== 'hero' || key === '' || key === 'level')
    return path.filter((step) => step !== 'name').join(' ') || 'name';
  if (key === 'ac' || key === 'hp') return key.toUpperCase();
  return ATTRIBUTES.some((one) => one === key)
    ? key.replace(/^./, (first) => first.toUpperCase())
    : path.slice(1).join(' ');
}

function range({ from, to, step = 1 }: AxisQuery, at: string): number[] {
  if (from === undefined || to === undefined) throw badField('missing', at, 'needs both from and to');
  const length = Math.floor(Math.abs(to - from) / step) + 1;
  checkLimit(length, LIMITS.sweepValues, at, at);
  return Array.from({ length }, (_, index) => from + index * (to < from ? -step : step));
}

const attackMarks = ({ type, effect }: Attack): string[] => [type === 'cast' ? 'caster' : type, effect];

/** The flags, schools, slots and such words by which a record can be picked. */
function marksOf(record: Named): string[] {
  return Object.entries(record).flatMap(([key, value]: [string, unknown]) => {
    if (value === true) return key;
    if (typeof value === 'string') return key === 'name' ? [] : value;
    if (key === 'attacks') return (value as Attack[]).flatMap(attackMarks);
    return ['flags', 'properties', 'schools'].includes(key) ? (value as string[]) : [];
  });
}

function everything(
  path: readonly string[],
  where: string | undefined,
  ask: string,
  ruleset: Ruleset,
  at: string,
): readonly Value[] {
  const input = path.join('.');
  const records = namedTables(ruleset).get(TABLE_FOR.get(input) ?? '');
  if (records) {
    const marks = where === undefined ? [] : [...new Set(records.flatMap(marksOf))];
    const search = { kind: `kind of ${labelOf(path)}`, path: `${at}.where`, rules: ruleset.id };
    const mark = where === undefined ? undefined : find(marks, where, search);
    const picked = records.filter((record) => mark === undefined || marksOf(record).includes(mark));
    return [...new Set(picked.map((record) => record.name))];
  }
  if (where === undefined) {
    if (input === 'rules') return rulesetsAnswering(ask);
    if (input === 'book' || input === 'blessing') return BLESSINGS;
    if (path[1] === 'skills') return RANKS;
  }
  throw new Refusal('missing', `say which values ${quote(input)} is to take: a list, or a range`, at);
}

export function axisOf(axis: AxisQuery, { ask }: InnerQuery, ruleset: Ruleset, at: string): Axis {
  const path = pathOf(axis, at);
  const isRange = (axis.from ?? axis.to ?? axis.step) !== undefined;
  if ([isRange, axis.values, axis.where].filter(Boolean).length > 1) {
    throw badField('bad-value', at, 'takes just one of values, a range and where');
  }
  const given = isRange ? range(axis, at) : axis.values;
  const values = given ?? everything(path, axis.where, ask, ruleset, at);
  if (values.length === 0) throw badField('missing', at, 'has no values');
  const isEverything = !given || path[0] === 'rules';
  return { path, label: labelOf(path), values, isEverything, table: TABLE_FOR.get(path.join('.')) };
}

/** A copy of a query with one input set. */
export function withInput<Q extends Fields>(query: Q, path: readonly string[], value: unknown): Q {
  const [key = '', ...rest] = path;
  const old = partOf(query, key);
  if (rest.length > 0) return { ...query, [key]: withInput(isFields(old) ? old : {}, rest, value) };
  if (value === NOTHING && key === 'wielding') return { ...query, [key]: undefined };
  if (value === NOTHING && LISTS.includes(key)) return query;
  return { ...query, [key]: LISTS.includes(key) ? [old ?? [], value].flat() : value };
}
