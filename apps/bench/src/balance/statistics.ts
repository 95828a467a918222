import { type Estimate, Z } from '@lairlands/server/measure';

export { type Estimate, share } from '@lairlands/server/measure';

/** The median, with the interval that the order of the values gives. */
export function median(values: readonly number[]): Estimate {
  const sorted = values.toSorted((a, b) => a - b);
  const count = sorted.length;
  const at = (rank: number): number => sorted[Math.max(0, Math.min(count - 1, rank))] ?? Number.NaN;
  const spread = (Z * Math.sqrt(count)) / 2;
  const middle = (count - 1) / 2;
  return {
    value: (at(Math.floor(middle)) + at(Math.ceil(middle))) / 2,
    low: at(Math.floor(middle - spread)),
    high: at(Math.ceil(middle + spread)),
    count,
  };
}

export function exactly(value: number, count: number): Estimate {
  return { value, low: value, high: value, count };
}
