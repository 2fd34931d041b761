import { LIMITS } from '../base/limits.ts';
import { Refusal } from '../base/refusal.ts';

export function tooDeep(what: string): Refusal {
  return new Refusal('over-limit', `${what} is nested past the limit of ${LIMITS.nesting} levels`);
}

/** Refuses data that is nested too deeply, or that holds itself. */
export function checkNesting(value: unknown, what: string, depth = 0): void {
  if (typeof value !== 'object' || value === null) return;
  if (depth >= LIMITS.nesting) throw tooDeep(what);
  for (const part of Object.values(value)) checkNesting(part, what, depth + 1);
}
