import { capitalised, keysOf } from '@lairlands/core';
import { inColumns } from '../report.ts';
import { type Calibration, type Forecast, measureForecasts } from './measureForecasts.ts';
import type { Fixture, ForecastMode } from './playMixed.ts';

const TARGETS = {
  calibrationError: { label: 'calibration error', most: 0.05 },
  halfTimeBrier: { label: 'Brier score at half time', most: 0.23 },
};

type Measured = Calibration & { readonly mode: ForecastMode };

function judged(modes: readonly Measured[]): { label: string; value: number; of: number; most: number }[] {
  return modes.flatMap((measured) =>
    keysOf(TARGETS).map((key) => ({
      label: `${capitalised(measured.mode)}: ${TARGETS[key].label}`,
      value: measured[key],
      of: measured.matches,
      most: TARGETS[key].most,
    })),
  );
}

function asText(modes: readonly Measured[]): string {
  const measures = judged(modes).map(({ label, value, of, most }) => [
    label,
    value.toFixed(3),
    String(of),
    `at most ${most}`,
    value > most ? 'MISSED' : '',
  ]);
  const bins = modes.flatMap(({ mode, bins }) =>
    bins.map(({ from, count, forecast, outcome }) => [
      `${capitalised(mode)}, from ${from.toFixed(1)}`,
      forecast.toFixed(3),
      outcome.toFixed(3),
      String(count),
    ]),
  );
  return [
    inColumns([['Measure', 'Value', 'Matches', 'Target', ''], ...measures]),
    inColumns([['Bin', 'Forecast', 'Outcome', 'Turns'], ...bins]),
  ].join('\n\n');
}

export function reportCalibration(matches: readonly (Fixture & Forecast)[]): {
  figures: object;
  text: string;
} {
  const modes = [...new Set(matches.map(({ mode }) => mode))].map(
    (mode): Measured => ({ mode, ...measureForecasts(matches.filter((match) => match.mode === mode)) }),
  );
  const byMode = (key: keyof Calibration): object =>
    Object.fromEntries(modes.map((measured) => [measured.mode, measured[key]]));
  const figures = {
    calibrationError: byMode('calibrationError'),
    halfTimeBrier: byMode('halfTimeBrier'),
    matches: byMode('matches'),
    bins: byMode('bins'),
    missed: judged(modes).flatMap(({ label, value, most }) => (value > most ? label : [])),
  };
  return { figures, text: asText(modes) };
}
