export function keysOf<K extends string>(record: Readonly<Partial<Record<K, unknown>>>): K[] {
  return Object.keys(record) as K[];
}

export function without<V>(record: Readonly<Record<string, V>>, key: string): Record<string, V> {
  const rest: Record<string, V> = {};
  for (const each in record) if (each !== key) rest[each] = record[each] as V;
  return rest;
}

/** For what an earlier check or an invariant guarantees to be there. */
export function sure<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Expected ${what}.`);
  return value;
}
