import { checkTextLength, LIMITS, overLimit } from '../../base/limits.ts';
import { Refusal } from '../../base/refusal.ts';
import type { Ruleset } from '../../base/ruleset.ts';
import { checkNesting } from '../../readers/nesting.ts';
import { buildPack, type PackDocument, refusalFor } from './build.ts';

const MOST_REMEMBERED = 24;

/** By the pack's text, then by the rules asked for. Every query of a sweep or a batch brings its pack again. */
const remembered = new Map<string, Map<string | undefined, Ruleset>>();

const pinnedTexts = new WeakMap<object, string>();

/** A copy of a pack that nobody else can change, so that each of a sweep's queries need not read it through. */
export function pinned(pack: string | object): string | object {
  if (typeof pack === 'string') return pack;
  const text = textOf(pack);
  const copy: object = JSON.parse(text);
  pinnedTexts.set(copy, text);
  return copy;
}

/** The ruleset that a pack makes, of `rules` if that is given and else of what the pack extends. */
export async function loadPack(pack: string | object, rules: string | undefined): Promise<Ruleset> {
  const text = typeof pack === 'string' ? pack : (pinnedTexts.get(pack) ?? textOf(pack));
  const known = remembered.get(text) ?? new Map<string | undefined, Ruleset>();
  if (known.has(rules)) return known.get(rules) as Ruleset;

  const { ruleset, faults } = await buildPack(await documentOf(pack), rules);
  if (!ruleset || faults.length > 0) throw refusalFor(faults);
  if (remembered.size >= MOST_REMEMBERED) remembered.clear();
  const settled = known.get(ruleset.id) ?? ruleset;
  remembered.set(text, known.set(rules, settled).set(ruleset.id, settled));
  return settled;
}

/** A pack's text or object as plain data, within the limits. */
export async function documentOf(pack: unknown): Promise<PackDocument> {
  if (typeof pack === 'string')
    return (await import('../../readers/document.ts')).readDocument(pack, 'the pack');
  const value: unknown = JSON.parse(textOf(pack));
  checkNesting(value, 'the pack');
  return { value };
}

/** Counts as it goes, since objects that share their parts can stand for more than memory holds. */
function textOf(pack: unknown): string {
  let [values, length] = [0, 0];
  const counted = (key: string, value: unknown): unknown => {
    length += key.length + (typeof value === 'string' ? value.length : 0);
    checkTextLength(length, 'the pack', 'pack');
    if (++values <= LIMITS.packValues) return value;
    throw new Refusal('over-limit', `the pack ${overLimit(LIMITS.packValues, 'values')}`, 'pack');
  };
  try {
    return JSON.stringify(pack, counted) ?? 'null';
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(
      'bad-value',
      'the pack must be plain data, and no part of it may hold or extend itself',
      'pack',
    );
  }
}
