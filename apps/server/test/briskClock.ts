import { manualClock } from './testServer.ts';

/** Skips the bots' pauses, and leaves every longer wait to the test. */
export function briskClock() {
  const clock = manualClock();
  const after = (ms, task) => {
    if (ms >= 10_000) return clock.after(ms, task);
    const immediate = setImmediate(task);
    return () => clearImmediate(immediate);
  };
  return { ...clock, after };
}
