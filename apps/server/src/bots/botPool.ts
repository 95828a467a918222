import { availableParallelism } from 'node:os';
import { Piscina } from 'piscina';
import type { Think } from './ThinkingQueue.ts';

const MAX_THREADS = 4;

/** Bots think on a few threads of their own, and leave a core to the matches where there is one to spare. */
export function botPool(worker: URL): { think: Think; threads: number; close: () => Promise<void> } {
  const threads = Math.max(1, Math.min(MAX_THREADS, availableParallelism() - 1));
  const pool = new Piscina({
    filename: worker.href,
    minThreads: 0,
    maxThreads: threads,
    idleTimeout: 5 * 60_000,
  });
  return {
    threads,
    // Aborting ends the thread, so a bot that hangs does not keep its place in the pool.
    think: (question, signal) => pool.run(question, { signal }),
    close: () => pool.destroy(),
  };
}
