import * as v from 'valibot';
import { Refusal } from '../../base/refusal.ts';
import { quote } from '../../base/text.ts';
import type { Actor } from '../actor.ts';
import type { EncounterGame } from '../game.ts';
import { ACTOR, type GameState, type Part, part } from '../state.ts';

export type Json = null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json };

type Tables = EncounterGame['tables'];

const references = new WeakMap<Tables, Map<unknown, Json>>();

/** A record goes by its table and name, and by its place among any namesakes, so that a table may grow. */
function referencesTo(tables: Tables): Map<unknown, Json> {
  let known = references.get(tables);
  if (known) return known;
  known = new Map();
  for (const [table, records] of Object.entries(tables)) {
    const namesakes = new Map<string, number>();
    for (const record of records) {
      const nth = namesakes.get(record.name) ?? 0;
      namesakes.set(record.name, nth + 1);
      known.set(record, { $record: [table, record.name, nth] });
    }
  }
  references.set(tables, known);
  return known;
}

/** A game's state as JSON. What JSON would spoil is a fault in the game, so it throws. */
export function toPlain(value: unknown, tables: Tables): Json {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value + 0;
  const reference = referencesTo(tables).get(value);
  if (reference) return reference;
  if (Array.isArray(value)) return value.map((item) => toPlain(item, tables));
  if (value instanceof Set) return { $set: toPlain([...value], tables) };
  if (typeof value !== 'object' || Object.getPrototypeOf(value) !== Object.prototype) {
    throw new TypeError(`an encounter's state cannot hold ${String(value)}`);
  }
  const fields = Object.entries(value).filter(([, field]) => field !== undefined);
  return Object.fromEntries(fields.map(([key, field]) => [key, toPlain(field, tables)]));
}

export function fromPlain(json: unknown, tables: Tables): unknown {
  if (json === null || typeof json !== 'object') return json;
  if (Array.isArray(json)) return json.map((item) => fromPlain(item, tables));
  if ('$set' in json && Array.isArray(json.$set))
    return new Set(json.$set.map((item) => fromPlain(item, tables)));
  if ('$record' in json && Array.isArray(json.$record)) return findRecord(json.$record, tables);
  return Object.fromEntries(Object.entries(json).map(([key, field]) => [key, fromPlain(field, tables)]));
}

/** For a game that declares no state: only what every actor has is checked, and a copy is made through JSON. */
export function undeclaredState(tables: Tables): GameState {
  const { x, y, id, name, glyph, color, side, gone } = ACTOR;
  const figures = { hp: v.number(), maxHp: v.number(), movement: v.number() };
  const timers = v.array(v.looseObject({ name, turns: v.number() }));
  const actor: Part<Actor> = {
    ...v.looseObject({ x, y, id, name, glyph, color, side, gone, timers, ...figures }),
    copy: (value) => fromPlain(toPlain(value, tables), tables) as Actor,
    store: (value) => value,
  };
  return { hero: actor, monster: actor, level: part({}) };
}

function findRecord([table, name, nth]: unknown[], tables: Tables): unknown {
  const records = Object.hasOwn(tables, String(table)) ? tables[String(table)] : undefined;
  const record = records?.filter((candidate) => candidate.name === name)[Number(nth)];
  if (record) return record;
  throw new Refusal('bad-file', `the save needs ${quote(String(name))}, which this ruleset lacks`, 'state');
}
