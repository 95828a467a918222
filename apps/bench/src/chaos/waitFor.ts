import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 20;

/** Resolves with whether `test` came true in time. */
export async function waitFor(test: () => boolean, ms: number): Promise<boolean> {
  const until = performance.now() + ms;
  while (!test() && performance.now() < until) await sleep(POLL_MS);
  return test();
}
