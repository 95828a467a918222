import { manualClock } from './testServer.ts';

/** Skips the bots' pauses, and leaves every longer wait to the test. */
export function briskClock(longMs = 10_000) {
  const clock = manualClock();
  const after = (ms, task) => {
    if (ms >= longMs) return clock.after(ms, task);
    const immediate = setImmediate(task);
    return () => clearImmediate(immediate);
  };
  return { ...clock, after };
}
