import { type Fault, Place } from '../../base/pack/place.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { applyPack, type Change } from '../../readers/pack/apply.ts';
import { type Head, readHead } from '../../readers/pack/head.ts';
import { manifestOf, rulesetNamed } from '../catalog.ts';
import { loadRuleset } from '../rulesets.ts';

/** A pack as data, and its lines if it came as text. */
export interface PackDocument {
  readonly value: unknown;
  lineOf?(path: string): number | undefined;
}

export interface BuiltPack {
  /** Of no use if there are faults. Absent if they leave it unknown which ruleset is meant. */
  readonly ruleset?: Ruleset;
  readonly changes: readonly Change[];
  /** In the order of their lines. */
  readonly faults: readonly Fault[];
  readonly hasMore: boolean;
}

/** Applies a pack to `rules` if that is given, and else to what it extends. */
export async function buildPack(
  { value, lineOf }: PackDocument,
  rules: string | undefined,
): Promise<BuiltPack> {
  const place = new Place();
  const built = await layered(value, rules, place);
  const distinct = new Map(place.faults.map((fault) => [fault.message, fault]));
  const faults = [...distinct.values()].map((fault) =>
    lineOf ? { ...fault, line: lineOf(fault.path) ?? 1 } : fault,
  );
  return {
    changes: [],
    ...built,
    hasMore: place.hasGivenUp,
    faults: faults.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)),
  };
}

/** The first of a pack's faults, which says how to see the others. */
export function refusalFor([first, ...others]: readonly Fault[], what = 'the pack'): Refusal {
  const { code, message, line } = first as Fault;
  const more = others.length === 0 ? '' : ` (and ${others.length} more, which 'spellwright check' lists)`;
  return new Refusal(code, `${what}${line === undefined ? '' : `, line ${line}`}: ${message}${more}`, 'pack');
}

async function layered(
  pack: unknown,
  rules: string | undefined,
  place: Place,
): Promise<Pick<BuiltPack, 'ruleset' | 'changes'> | undefined> {
  const head = readHead(pack, place);
  if (!head) return undefined;
  const before = place.faults.length;
  const base =
    typeof head.base === 'string'
      ? await builtInFor(head.base, head, rules)
      : (await layered(head.base, rules, head.basePlace))?.ruleset;
  if (!base || place.faults.length > before) return undefined;
  const { tables, changes } = applyPack(
    pack,
    place,
    base,
    await loadRuleset(base.id),
    await manifestOf(base).packTables(),
  );
  return { ruleset: { ...base, pack: head.name, tables }, changes };
}

/** A pack may be tried on another version of its game, but not on another game. */
async function builtInFor(
  name: string,
  { basePlace }: Head,
  rules: string | undefined,
): Promise<Ruleset | undefined> {
  const asked = rules === undefined ? undefined : rulesetNamed(rules);
  try {
    const own = rulesetNamed(name);
    if (!asked || asked.game === own.game) return loadRuleset((asked ?? own).id);
    return basePlace.fault('unsupported', `is ${own.id}, so the pack cannot change ${asked.id}`);
  } catch (error) {
    if (error instanceof Refusal) return basePlace.refuse(error);
    throw error;
  }
}
