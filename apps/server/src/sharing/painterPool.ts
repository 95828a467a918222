import { MINUTE } from '@lairlands/core';
import { Piscina } from 'piscina';
import type { Paint } from './Preview.ts';

/** One thread paints. It starts with the first picture and ends when idle, so a server pays only for what is shared. */
export function painterPool(worker: URL, webRoot: string): { paint: Paint; close: () => Promise<void> } {
  const pool = new Piscina({
    filename: worker.href,
    workerData: webRoot,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE,
  });
  return {
    paint: (poster) => pool.run(poster, { signal: AbortSignal.timeout(MINUTE) }),
    close: () => pool.destroy(),
  };
}
