import type { LobbyBell } from './lobby/LobbyBell.ts';
import type { Services } from './Services.ts';
import { BEAT_MS } from './Uptime.ts';
import type { Work } from './Work.ts';

/** Starts all that a node does by the clock. Returns the function that stops it. */
export function keepTime(
  { clock, uptime, presence, matches, quickMatch, relay, report }: Services,
  bell: LobbyBell,
  work: Work,
): () => void {
  let wasDeaf = false;
  const showLife = singly(async () => {
    await uptime.beat();
    await presence.beat();
  });
  const doChores = singly(async () => {
    await matches.attendToDue();
    await quickMatch.beat();
    bell.beat();
    matches.forgetUnused();
    // Without the relay, polling is the only way to hear of other nodes' steps.
    const deaf = !relay.isUp() || wasDeaf;
    wasDeaf = !relay.isUp();
    await matches.heartbeat(deaf);
  });
  return clock.every(BEAT_MS, () => {
    // An outage is credited before any deadline is judged, and slow chores do not look like one.
    const beat = showLife().then(doChores).catch(report);
    work.add(beat);
    return beat;
  });
}

/** A call that comes while the last is still running is dropped. */
function singly(task: () => Promise<void>): () => Promise<void> {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await task().finally(() => {
      running = false;
    });
  };
}
