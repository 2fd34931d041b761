import { Distribution } from '../../../chance/index.ts';
import type { ListKind } from '../../hack/index.ts';
import type { GeneralLists } from './lists.ts';

/** One thing that a list reads from the key: key / divisor, modulo the modulus, or only whether that is 0. */
interface Reading {
  readonly divisor: number;
  readonly modulus: number;
  readonly onlyZero?: boolean;
}

const known = new WeakMap<GeneralLists, Map<string, Distribution<number>>>();

/** One key for each class of keys that these kinds of list cannot tell apart, with its share of all keys. */
export function keyClasses(lists: GeneralLists, kinds: readonly ListKind[]): Distribution<number> {
  const byKinds = known.get(lists) ?? new Map<string, Distribution<number>>();
  const classes = byKinds.get(kinds.join()) ?? classify(kinds.flatMap((kind) => readingsOf(lists, kind)));
  known.set(lists, byKinds.set(kinds.join(), classes));
  return classes;
}

function readingsOf(lists: GeneralLists, kind: ListKind): Reading[] {
  if (kind === 'mage') return [{ divisor: 1, modulus: 10 }];
  if (kind === 'psionic') {
    return [...(lists.psionic?.slots ?? []), ...(lists.psionic?.peacefulSlots ?? [])].flatMap((entry) =>
      typeof entry === 'string' ? [] : [{ divisor: 1, modulus: entry.modulus, onlyZero: true }],
    );
  }
  const inBlocks = lists.cleric.flatMap(({ rotationDivisor, entries }) => [
    ...(rotationDivisor === null ? [] : [{ divisor: rotationDivisor, modulus: entries.length }]),
    ...entries.flatMap((entry) =>
      typeof entry === 'string' ? [] : [{ divisor: entry.divisor, modulus: 2 }],
    ),
  ]);
  return [{ divisor: 1, modulus: 2 }, ...inBlocks];
}

function classify(all: readonly Reading[]): Distribution<number> {
  const readings = [...new Map(all.map((reading) => [JSON.stringify(reading), reading])).values()];
  const period = readings.reduce((so, { divisor, modulus }) => leastCommonMultiple(so, divisor * modulus), 1);
  const classes = new Map<number, { key: number; count: number }>();
  for (let key = 1; key <= period; key++) {
    let name = 0;
    for (const { divisor, modulus, onlyZero } of readings) {
      const read = Math.floor(key / divisor) % modulus;
      name = name * modulus + (onlyZero ? Math.sign(read) : read);
    }
    const found = classes.get(name);
    if (found) found.count++;
    else classes.set(name, { key, count: 1 });
  }
  return new Distribution([...classes.values()].map(({ key, count }) => [key, count / period]));
}

function leastCommonMultiple(a: number, b: number): number {
  let [divisor, rest] = [a, b];
  while (rest > 0) [divisor, rest] = [rest, divisor % rest];
  return (a / divisor) * b;
}
