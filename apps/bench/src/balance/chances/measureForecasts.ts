/** A match's curve without its end, and seat 0's result. */
export interface Forecast {
  readonly chances: readonly number[];
  readonly result: number;
}

export interface Bin {
  /** The least forecast that it takes. */
  readonly from: number;
  readonly count: number;
  /** The means of its forecasts, and of how they turned out. */
  readonly forecast: number;
  readonly outcome: number;
}

export interface Calibration {
  readonly matches: number;
  readonly calibrationError: number;
  readonly halfTimeBrier: number;
  /** Those that any forecast fell in. */
  readonly bins: readonly Bin[];
}

const BINS = 10;

function mean(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0) / values.length;
}

/** Each bin counts the same, however few forecasts it has, so a crowd of easy ones hides nothing. */
export function measureForecasts(forecasts: readonly Forecast[]): Calibration {
  const points = forecasts.flatMap(({ chances, result }) => chances.map((chance) => ({ chance, result })));
  const bins = Array.from({ length: BINS }, (_, bin): Bin => {
    const own = points.filter(({ chance }) => Math.min(BINS - 1, Math.floor(chance * BINS)) === bin);
    return {
      from: bin / BINS,
      count: own.length,
      forecast: mean(own.map(({ chance }) => chance)),
      outcome: mean(own.map(({ result }) => result)),
    };
  }).filter(({ count }) => count > 0);
  return {
    matches: forecasts.length,
    calibrationError: mean(bins.map(({ forecast, outcome }) => Math.abs(forecast - outcome))),
    halfTimeBrier: mean(
      forecasts.map(
        ({ chances, result }) => ((chances[Math.floor(chances.length / 2)] ?? 0.5) - result) ** 2,
      ),
    ),
    bins,
  };
}
