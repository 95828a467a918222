import { setImmediate as nextTick, setTimeout as sleep } from 'node:timers/promises';
import { Queue } from './Queue.ts';

/** A slice that takes longer than this is followed by a rest. */
const BRIEF_MS = 2;

/** Runs slices of long work one at a time, and leaves the event loop to everyone else for as long as each took. */
export class Pacer {
  readonly #queue = new Queue();
  /** The last slice of each lane that has one waiting. */
  readonly #lanes = new Map<string, Promise<unknown>>();

  /** Lanes take turns, so a crowd in one does not hold up another. What the caller does at once with the result is part of the slice. */
  run<T>(lane: string, slice: () => Promise<T>): Promise<T> {
    const result = (this.#lanes.get(lane) ?? Promise.resolve()).then(() => this.#pace(slice));
    const settled: Promise<unknown> = result
      .catch(() => {})
      .then(() => this.#lanes.get(lane) === settled && this.#lanes.delete(lane));
    this.#lanes.set(lane, settled);
    return result;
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
