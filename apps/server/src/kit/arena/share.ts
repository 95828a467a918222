/** A measured value with its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
  readonly count: number;
}

/** How many standard errors such an interval reaches to each side. */
export const Z = 1.96;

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
