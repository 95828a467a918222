import { counted } from '@lairlands/core';
import type { DailyDay, DailyRun } from '@lairlands/protocol';

const WHY_UNRANKED: Record<NonNullable<DailyRun['unranked']>, string> = {
  hinted: 'A run with hints stays off the board.',
  late: 'It ended over an hour after its day did, so it is not on the board.',
  abandoned: 'It was left unfinished, so it is not on the board.',
  second: 'Only your first run of the day is on the board.',
};

/** Where the guest's finished run of a day stands. */
export function standingText({ run, board }: DailyDay): string | undefined {
  if (run?.rank) return `Rank ${run.rank} of ${board.total}.`;
  if (run?.wouldRank) return `With an account you would be rank ${run.wouldRank} of ${board.total + 1}.`;
  return run?.unranked && WHY_UNRANKED[run.unranked];
}

export function streakText(days: number): string {
  return `Streak: ${counted(days, 'day')}.`;
}
