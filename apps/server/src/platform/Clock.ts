/** The server's only way to tell time, so that a test can supply its own. Each timer returns what cancels it. */
export interface Clock {
  now(): number;
  after(ms: number, task: () => void): () => void;
  every(ms: number, task: () => Promise<void>): () => void;
}

export const systemClock: Clock = {
  now: () => Date.now(),
  after(ms: number, task: () => void): () => void {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
  every(ms: number, task: () => Promise<void>): () => void {
    const timer = setInterval(task, ms);
    return () => clearInterval(timer);
  },
};
