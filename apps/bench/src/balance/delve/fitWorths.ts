import type { KitResults } from './tryKits.ts';

const PASSES = 60;
/** As if this many more fights had shown a feature to do nothing. Pairs are many and rare, and so held harder. */
const DOUBT = { single: 4, pair: 40 };
const LEAST_KEPT = 0.012;

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function isPair(feature: string): boolean {
  return feature.includes(' ') && !feature.startsWith('sharp ');
}

/**
 * Ridge regression by coordinate descent, with a level of its own for each trial so that its luck drops out.
 * A worth is how far a feature lowers the logarithm of the cost, and so a band's is below 0.
 */
export function fitWorths(trials: readonly KitResults[]): Record<string, number> {
  const groups = trials.map(({ band, fights }) => ({
    band,
    level: 0,
    rows: fights.map(({ features, logCost }) => ({ features, miss: -logCost })),
  }));
  const columns = new Map<string, { worth: number; rows: { miss: number }[] }>();
  for (const row of groups.flatMap(({ rows }) => rows)) {
    for (const feature of row.features) {
      const column = columns.get(feature) ?? { worth: 0, rows: [] };
      column.rows.push(row);
      columns.set(feature, column);
    }
  }

  for (let pass = 0; pass < PASSES; pass++) {
    for (const group of groups) {
      const step = mean(group.rows.map(({ miss }) => miss));
      group.level += step;
      for (const row of group.rows) row.miss -= step;
    }
    for (const [feature, column] of columns) {
      const { rows, worth } = column;
      const total = rows.reduce((sum, { miss }) => sum + miss + worth, 0);
      column.worth = total / (rows.length + (isPair(feature) ? DOUBT.pair : DOUBT.single));
      for (const row of rows) row.miss -= column.worth - worth;
    }
  }

  const bands = [...new Set(groups.map(({ band }) => band))];
  const worths: [string, number][] = [
    ...bands.map((band): [string, number] => [
      band,
      mean(groups.filter((each) => each.band === band).map(({ level }) => level)),
    ]),
    ...[...columns].map(([feature, { worth }]): [string, number] => [feature, worth]),
  ];
  return Object.fromEntries(
    worths
      .filter(([feature, worth]) => !isPair(feature) || Math.abs(worth) >= LEAST_KEPT)
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([feature, worth]) => [feature, Number(worth.toFixed(3))]),
  );
}
