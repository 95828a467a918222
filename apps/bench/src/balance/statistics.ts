/** A measured value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

const Z = 1.96;

/** The mean of scores from 0 to 1, with Wilson's interval, which holds near the ends too. */
export function share(scores: readonly number[]): Estimate {
  const count = scores.length;
  if (count === 0) return { value: Number.NaN, low: 0, high: 1, count };
  const value = scores.reduce((total, score) => total + score, 0) / count;
  const pull = (Z * Z) / count;
  const centre = (value + pull / 2) / (1 + pull);
  const spread = (Z * Math.sqrt((value * (1 - value) + pull / 4) / count)) / (1 + pull);
  return { value, low: Math.max(0, centre - spread), high: Math.min(1, centre + spread), count };
}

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
