import { LIMITS } from '../limits.ts';
import { listed, withCommas } from '../text.ts';
import { type AmountText, resultsOf } from './amount.ts';
import { group, type Shapes } from './groups.ts';
import { list } from './lists.ts';
import { optional, type Shape } from './values.ts';

/** The keys of one kind of deed, besides the one that names it. */
interface DeedKeys {
  readonly needs?: readonly string[];
  readonly takes?: readonly string[];
}

/** What a pack's own spell or item `does`: a list, each entry of which has one of `kinds` for a key. */
export function deeds(kinds: Readonly<Record<string, DeedKeys>>, shapes: Shapes): Shape<unknown[]> {
  const fields = group(Object.fromEntries(Object.entries(shapes).map(([key, one]) => [key, optional(one)])));
  const names = Object.keys(kinds);
  const keysOf = (kind: string): string[] => [
    kind,
    ...(kinds[kind]?.needs ?? []),
    ...(kinds[kind]?.takes ?? []),
  ];
  const read: Shape['read'] = (given, place, scope, old) => {
    const deed = place.ifSound(() => fields.read(given, place, scope, old));
    if (!deed) return undefined;
    const [kind, other] = names.filter((name) => name in deed);
    if (!kind) return place.fault('missing', `needs ${listed(names, 'or')}`);
    if (other)
      return place.fault('impossible', `has both ${kind} and ${other}; give each an entry of its own`);
    for (const key of kinds[kind]?.needs ?? [])
      if (!(key in deed)) place.fault('missing', `needs ${key} beside ${kind}`);
    for (const key of Object.keys(deed).filter((one) => !keysOf(kind).includes(one))) {
      const owners = names.filter((name) => keysOf(name).includes(key));
      place.at(key).fault('impossible', `goes only with ${listed(owners, 'or')}`);
    }
    return deed;
  };
  return optional(solvable(list({ schema: fields.schema, read }, 1, LIMITS.deeds)));
}

/** The solver goes through every way that the damages can fall together. */
function solvable({ schema, read }: Shape<unknown[]>): Shape<unknown[]> {
  return {
    schema,
    read(given, place, scope, old) {
      const all = read(given, place, scope, old) as { readonly damage?: AmountText }[] | undefined;
      const ways = (all ?? []).reduce((product, { damage = 1 }) => product * resultsOf(damage), 1);
      if (ways <= LIMITS.damageWays) return all;
      const limit = withCommas(LIMITS.damageWays);
      return place.fault(
        'over-limit',
        `has damages that can fall in ${withCommas(ways)} ways together, and the limit is ${limit}; use fewer dice`,
      );
    },
  };
}
