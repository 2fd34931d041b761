import type { Fault } from '../../base/pack/place.ts';
import { Refusal, reasonOf } from '../../base/refusal.ts';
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
  const reason = reasonOf(error);
  // With a document, it is another file that cannot be parsed.
  if (!document && reason?.kind === 'syntax')
    return { ...error.toJSON(), message: reason.fault, line: reason.line };
  const line = document?.lineOf?.(error.path);
  return { ...error.toJSON(), ...(line !== undefined && { line }) };
}
