import type { Match } from '@lairlands/core';
import { fail } from '@lairlands/protocol';
import type { Embargo } from '../matches/Embargo.ts';
import { seatsHeld } from '../matches/seating.ts';
import type { Clock } from '../platform/Clock.ts';
import { dayOfDate, endOfDay } from '../platform/days.ts';
import type { DailyStore } from '../store/delves/DailyStore.ts';
import { isFinished } from './ownRun.ts';

/** Until its day is over, a daily run has no file, and is shown only to its player and those who have finished theirs. */
export function dailyEmbargo(dailies: DailyStore, clock: Clock): Embargo {
  const unfinishedDayOf = ({ options }: Match): number | undefined => {
    const day = 'daily' in options && options.daily ? dayOfDate(options.daily.day) : undefined;
    return day !== undefined && clock.now() < endOfDay(day) ? day : undefined;
  };
  return {
    whyNotWatch: async (match, idsOfViewer) => {
      const day = unfinishedDayOf(match);
      if (day === undefined) return undefined;
      const ids = await idsOfViewer();
      if (seatsHeld(match, ids).length > 0) return undefined;
      const runs = ids.length > 0 ? await dailies.runsOf(ids, day) : [];
      return runs.some(isFinished) ? undefined : fail('dailyUnplayed');
    },
    whyNoFile: (match) => (unfinishedDayOf(match) === undefined ? undefined : fail('dailySealed')),
  };
}
