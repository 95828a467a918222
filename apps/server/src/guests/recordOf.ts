import type { Mode, Verdict } from '@lairlands/core';
import type { GuestRecord, Tally } from '@lairlands/protocol';
import type { Result } from '../store/RecordStore.ts';

const NOTHING: Record<Verdict, number> = { won: 0, lost: 0, drawn: 0, fled: 0 };

/** `results` are oldest first. Anything but a win ends a streak. */
export function recordOf(results: readonly Result[]): GuestRecord {
  const tallies = new Map<string, Tally>();
  const streaks: Partial<Record<Mode, { current: number; best: number }>> = {};
  for (const { mode, hero, foe, verdict } of results) {
    const key = `${mode} ${hero} ${foe}`;
    const tally = tallies.get(key) ?? { mode, hero, foe, ...NOTHING };
    tallies.set(key, { ...tally, [verdict]: tally[verdict] + 1 });
    const current = verdict === 'won' ? (streaks[mode]?.current ?? 0) + 1 : 0;
    streaks[mode] = { current, best: Math.max(current, streaks[mode]?.best ?? 0) };
  }
  return { tallies: [...tallies.values()], streaks };
}
