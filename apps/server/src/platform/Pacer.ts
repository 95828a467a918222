import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import { Queue } from './Queue.ts';
import { Queues } from './Queues.ts';

/** A slice that takes longer than this is followed by a rest. */
const BRIEF_MS = 2;

/** Runs slices of long work one at a time, and leaves the event loop to everyone else for as long as each took. */
export class Pacer {
  readonly #queue = new Queue();
  readonly #lanes = new Queues();

  /** Lanes take turns, so a crowd in one does not hold up another. What the caller does at once with the result is part of the slice. */
  run<T>(lane: string, slice: () => Promise<T>): Promise<T> {
    return this.#lanes.run(lane, () => this.#pace(slice));
  }

  #pace<T>(slice: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      void this.#queue.run(async () => {
        await nextTick();
        const before = performance.eventLoopUtilization();
        await Promise.resolve().then(slice).then(resolve, reject);
        await nextTick();
        const { active } = performance.eventLoopUtilization(before);
        if (active > BRIEF_MS) await sleep(active);
      });
    });
  }
}
