import type { Relay } from './Relay.ts';

/** The relay of a node that has no others. */
export function singleNodeRelay(): Relay {
  const windows = new Map<number, { number: number; counts: Map<string, number> }>();
  const add = (key: string, windowMs: number, now: number, amount = 1): number => {
    const number = Math.floor(now / windowMs);
    let window = windows.get(windowMs);
    if (window?.number !== number) {
      window = { number, counts: new Map() };
      windows.set(windowMs, window);
    }
    const count = (window.counts.get(key) ?? 0) + amount;
    window.counts.set(key, count);
    return count;
  };
  return {
    isUp: () => true,
    announce: () => {},
    listen: () => {},
    tell: () => {},
    follow: async () => {},
    unfollow: () => {},
    count: add,
  };
}
