/** Calls back after `ms`. Returns the function that cancels it. */
export type Schedule = (callback: () => void, ms: number) => () => void;

export const schedule: Schedule = (callback, ms) => {
  const timer = setTimeout(callback, ms);
  return () => clearTimeout(timer);
};

/** Calls back once the next frame is drawn, for work that would hold it up. Returns the function that cancels it. */
export function afterPaint(callback: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const frame = requestAnimationFrame(() => {
    timer = setTimeout(callback);
  });
  return () => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
  };
}

/** Does jobs that only save time later, one in each idle moment. Returns the function that drops the rest. */
export function whenIdle(jobs: readonly (() => unknown)[]): () => void {
  // Safari does not tell when it is idle.
  if (typeof requestIdleCallback === 'undefined') return () => {};
  let request = 0;
  const queue = ([job, ...rest]: typeof jobs): void => {
    if (!job) return;
    request = requestIdleCallback(() => {
      job();
      queue(rest);
    });
  };
  queue(jobs);
  return () => cancelIdleCallback(request);
}
