import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Parts } from '../Parts.ts';

const MAX_THREADS = 4;

/** Bots think on a few threads of their own, and leave a core to the matches where there is one to spare. */
export function botPool(worker: URL): { think: Parts['think']; close: () => Promise<void> } {
  const pool = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1)),
    idleTimeout: 5 * 60_000,
  });
  return {
    // Aborting ends the thread, so a bot that hangs does not keep its place in the pool.
    think: (question, signal) => pool.run(question, { signal }),
    close: () => pool.destroy(),
  };
}
