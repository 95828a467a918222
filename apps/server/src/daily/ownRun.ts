import type { RunRow } from '../store/delves/DailyStore.ts';

export function isFinished({ status }: RunRow): boolean {
  return status !== 'begun' && status !== 'void';
}

/** Of a guest's runs of one day, the one that counts. */
export function ownRun(runs: readonly RunRow[]): RunRow | undefined {
  return runs.find(isFinished) ?? runs.find(({ status }) => status === 'begun');
}
