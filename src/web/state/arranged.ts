import { LIMITS } from '../../base/limits.ts';
import type { Arrangement } from './schema.ts';
import { change, state } from './store.ts';

/** How the user has arranged the part of the page with this title, and the way to change that. A link keeps it. */
export function arrangementOf(title: string): [Arrangement, (patch: Arrangement) => void] {
  const key = title.slice(0, LIMITS.nameLength);
  const { arranged = {} } = state.value;
  const now = arranged[key] ?? {};
  return [now, (patch) => change({ arranged: { ...arranged, [key]: { ...now, ...patch } } }, 'arranged')];
}
