import type { Findings } from './audit/Findings.ts';
import type { FaultName } from './faults/Fault.ts';

export type ByFault<T> = Partial<Record<FaultName, T>>;

/** What was done to the servers, and how play went on. */
export interface Tally {
  kills: number;
  cuts: number;
  readonly faults: ByFault<number>;
  /** The renames that failed during each fault, which shows that it reached the servers. */
  readonly refusals: ByFault<number>;
  /** The faults that this machine cannot inject, each with the reason. */
  readonly skipped: ByFault<string>;
  /** What play did not come back after. The storm ends there. */
  stalledAfter?: FaultName | 'start' | 'kill';
}

export interface Report extends Readonly<Tally>, Readonly<Findings> {
  readonly seed: string;
  readonly matches: number;
  readonly restarts: { readonly redis?: number; readonly postgres?: number };
  /** Nodes that ended without being killed. */
  readonly crashes: number;
  /** How many answers the run is short of the least that proves anything. */
  readonly shortfall: number;
}

const MUST_BE_ZERO = [
  'crashes',
  'lost',
  'doubled',
  'misled',
  'diverged',
  'unfinished',
  'misrated',
  'misplayed',
  'shortfall',
] as const;

/** The keys of a report that fail the run. */
export function failuresIn(report: Report): (keyof Report)[] {
  const counts = MUST_BE_ZERO.filter((count) => report[count] > 0);
  return report.stalledAfter ? ['stalledAfter', ...counts] : counts;
}
