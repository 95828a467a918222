import { SECOND } from '@lairlands/core';
import type { LobbyBell } from './lobby/LobbyBell.ts';
import type { Services } from './Services.ts';
import { BEAT_MS } from './Uptime.ts';
import type { Work } from './Work.ts';

export const HEARTBEAT_MS = 10 * SECOND;

/** Starts all that a node does by the clock. Returns the function that stops it. */
export function keepTime(
  { clock, uptime, presence, matches, quickMatch, report }: Services,
  bell: LobbyBell,
  work: Work,
): () => void {
  let heartbeatAt = clock.now();
  const beat = async (): Promise<void> => {
    // First, so that an outage is credited before any deadline is judged.
    await uptime.beat();
    await presence.beat();
    await matches.attendToDue();
    await quickMatch.beat();
    bell.beat();
    if (clock.now() - heartbeatAt < HEARTBEAT_MS) return;
    heartbeatAt = clock.now();
    await matches.heartbeat();
  };
  let beating: Promise<void> | undefined;
  return clock.every(BEAT_MS, () => {
    // A beat that is slow is not joined by another.
    beating ??= beat()
      .catch(report)
      .finally(() => {
        beating = undefined;
      });
    work.add(beating);
    return beating;
  });
}
