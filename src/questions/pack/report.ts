import { Refusal } from '../../base/refusal.ts';
import type { Fault } from '../../readers/pack/place.ts';
import { buildPack, type PackDocument } from './build.ts';
import type { PackReport } from './check.ts';

export async function reportOn(document: PackDocument, rules: string | undefined): Promise<PackReport> {
  const { ruleset, changes, faults, hasMore } = await buildPack(document, rules);
  if (faults.length === 0) return { faults, pack: ruleset?.pack, rules: ruleset?.id, changes };
  return hasMore ? { faults, hasMore } : { faults };
}

/** The refusal that stopped all reading, as a fault. Any other error is thrown. */
export function stoppedBy(error: unknown, document?: PackDocument): Fault {
  if (!(error instanceof Refusal)) throw error;
  // The parser has no path to give, and puts the line in its message.
  const [, stated, message = error.message] =
    /^the \w+, line (\d+): (.*)/s.exec(document ? '' : error.message) ?? [];
  const line = stated === undefined ? document?.lineOf?.(error.path) : Number(stated);
  return { ...error.toJSON(), message, ...(line !== undefined && { line }) };
}
