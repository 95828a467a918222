import type { Estimate } from './statistics.ts';

export interface Measure {
  /** Its key in the JSON, under `group` if it has one. */
  readonly key: string;
  readonly group?: string;
  readonly label: string;
  readonly unit: 'share' | 'number';
  readonly estimate: Estimate;
  readonly target?: readonly [number, number];
}

export function row(
  key: string,
  label: string,
  estimate: Estimate,
  target: Measure['target'],
  more?: Partial<Measure>,
): Measure {
  return { key, label, estimate, target, unit: 'share', ...more };
}
