/** The server's only way to tell time, so that a test can supply its own. */
export interface Clock {
  now(): number;
  /** Returns the function that cancels. */
  after(ms: number, task: () => void): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms: number, task: () => void): () => void {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

/** Returns the function that stops the repeating. */
export function every(clock: Clock, ms: number, task: () => void): () => void {
  const tick = (): void => {
    cancel = clock.after(ms, tick);
    task();
  };
  let cancel = clock.after(ms, tick);
  return () => cancel();
}
