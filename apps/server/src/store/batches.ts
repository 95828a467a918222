/** Keeps a statement well under either database's limit on bound values. */
export const ROWS_PER_STATEMENT = 1000;

export function* batches<T>(items: readonly T[]): Generator<T[]> {
  for (let start = 0; start < items.length; start += ROWS_PER_STATEMENT)
    yield items.slice(start, start + ROWS_PER_STATEMENT);
}
