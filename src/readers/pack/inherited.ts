import { LIMITS } from '../../base/limits.ts';
import { lookUp, type Named } from '../../base/names.ts';
import type { Row } from '../../base/pack/place.ts';
import type { Entry } from './entries.ts';

/**
 * A table whose records are named for those of another, with each new copy among `owners` given the records of its
 * original, where the pack gave it none of that `twinKey`.
 */
export function withInherited(
  rows: readonly Row[],
  owners: readonly Entry[],
  names: readonly Named[],
  twinKey = '',
): readonly Row[] {
  const parents = new Map<string, string | undefined>();
  for (const { name, targets, given } of owners) {
    const typed = given.value('extends');
    if (targets.length === 0 && typeof typed === 'string') parents.set(name, lookUp(names, typed)?.name);
  }
  const inherited = [...parents.keys()].flatMap((name) => {
    const held: Row[] = [];
    let ancestor: string | undefined = name;
    for (let depth = 0; ancestor !== undefined && depth <= LIMITS.nesting; depth++) {
      const isWanted = (row: Row): boolean =>
        row.name === ancestor && !held.some((one) => one[twinKey] === row[twinKey]);
      held.push(...rows.filter(isWanted));
      ancestor = parents.get(ancestor);
    }
    return held.filter((row) => row.name !== name).map((row) => ({ ...row, name }));
  });
  return inherited.length > 0 ? [...rows, ...inherited] : rows;
}
