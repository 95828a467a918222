import type { Measure } from './Measure.ts';

/** A target is missed when its whole interval lies outside. */
export function isMissed({ estimate: { low, high }, target }: Measure): boolean {
  return target !== undefined && (high < target[0] || low > target[1]);
}

export function asJson(measures: readonly Measure[]): object {
  const tree = (leaf: (measure: Measure) => unknown): object => {
    const root: Record<string, unknown> = {};
    for (const measure of measures) {
      const { group, key } = measure;
      if (group) root[group] = { ...(root[group] as object), [key]: leaf(measure) };
      else root[key] = leaf(measure);
    }
    return root;
  };
  return {
    ...tree(({ estimate }) => estimate.value),
    intervals: tree(({ estimate: { low, high } }) => [low, high]),
    missed: measures.filter(isMissed).map(({ label }) => label),
  };
}

export function asTable(measures: readonly Measure[]): string {
  return inColumns([
    ['Measure', 'Value', '95% interval', 'Of', 'Target', ''],
    ...measures.filter(({ estimate }) => estimate.count > 0).map(cellsOf),
  ]);
}

export function inColumns(rows: readonly (readonly string[])[]): string {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widthOf(column)))
        .join('  ')
        .trimEnd(),
    )
    .join('\n');
}

function cellsOf(measure: Measure): string[] {
  const { label, unit, estimate, target } = measure;
  const sign = unit === 'share' ? '%' : '';
  const figure = (value: number): string => String(Math.round(value * (unit === 'share' ? 1000 : 10)) / 10);
  const span = (low: number, high: number): string =>
    `${low === high ? '' : `${figure(low)}–`}${figure(high)}${sign}`;
  return [
    label,
    span(estimate.value, estimate.value),
    span(estimate.low, estimate.high),
    String(estimate.count),
    target ? span(...target) : '',
    isMissed(measure) ? 'MISSED' : '',
  ];
}
