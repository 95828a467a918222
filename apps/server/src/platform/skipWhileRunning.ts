/** A call that comes while the last is still running is dropped. */
export function skipWhileRunning(task: () => Promise<void>): () => Promise<void> {
  let running = false;
  return async () => {
    if (running) return;
    running = true;
    await task().finally(() => {
      running = false;
    });
  };
}
