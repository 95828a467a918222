import { MINUTE } from '@lairlands/core';
import { Piscina } from 'piscina';
import type { Report } from '../platform/Report.ts';
import type { Paint } from './Preview.ts';

/** One thread paints. It starts with the first picture and ends when idle, so a server pays only for what is shared. */
export function painterPool(
  worker: URL,
  webRoot: string,
  report: Report,
): { paint: Paint; close: () => Promise<void> } {
  const pool = new Piscina({
    filename: worker.href,
    workerData: webRoot,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: MINUTE,
  });
  // A thread that cannot start, as where resvg has no binary, must cost only the pictures.
  pool.on('error', report);
  return {
    paint: (poster) => pool.run(poster, { signal: AbortSignal.timeout(MINUTE) }),
    close: () => pool.destroy(),
  };
}
