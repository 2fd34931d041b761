/** A function of a record that never changes, worked out once for each record. It is quickest if asked twice in a row. */
export function remembered<K extends object, V>(work: (record: K) => V): (record: K) => V {
  const known = new WeakMap<K, V>();
  let latest: K | undefined;
  let answer: V;
  return (record) => {
    if (record === latest) return answer;
    let found = known.get(record);
    if (found === undefined) {
      found = work(record);
      known.set(record, found);
    }
    latest = record;
    answer = found;
    return found;
  };
}
