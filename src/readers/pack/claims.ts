import type { Row } from '../../base/pack/place.ts';
import type { RecordTable } from '../../base/pack/table.ts';
import { quote } from '../../base/text.ts';
import type { Entry } from './entries.ts';

/** Each slot or digit that the pack newly gives to a record is taken from the one that had it. */
export function afterClaims(
  records: readonly Row[],
  claimants: ReadonlyMap<Row, Entry>,
  { claims = '', twinKey = '' }: RecordTable,
): Row[] {
  const numbersOf = (record: Row): readonly number[] => (record[claims] ?? []) as readonly number[];
  const keyOf = (record: Row, number: number): string => `${record[twinKey]} ${number}`;
  const takers = new Map<string, Row>();
  for (const [record, { targets }] of claimants) {
    const had = new Set(targets.flatMap((old) => numbersOf(old).map((number) => keyOf(old, number))));
    for (const key of numbersOf(record).map((number) => keyOf(record, number))) {
      if (!had.has(key) && !takers.has(key)) takers.set(key, record);
    }
  }
  return records.map((record) => {
    const takerOf = (number: number): Row => takers.get(keyOf(record, number)) ?? record;
    const lost = numbersOf(record).filter((number) => takerOf(number) !== record);
    const place = claimants.get(record)?.given.placeOf(claims);
    for (const number of lost)
      place?.fault('impossible', `has ${number}, and so has ${quote(takerOf(number).name)}`);
    return lost.length === 0
      ? record
      : { ...record, [claims]: numbersOf(record).filter((one) => !lost.includes(one)) };
  });
}
