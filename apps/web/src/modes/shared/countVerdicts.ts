import type { Verdict } from '@lairlands/core';
import type { Tally } from '@lairlands/protocol';

export function countVerdicts(tallies: readonly Tally[], ...verdicts: Verdict[]): number {
  return tallies
    .flatMap((tally) => verdicts.map((verdict) => tally[verdict]))
    .reduce((total, count) => total + count, 0);
}
