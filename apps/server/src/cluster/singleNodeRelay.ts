import type { Relay } from './Relay.ts';
import { Tallies } from './Tallies.ts';

/** The relay of a node that has no others. */
export function singleNodeRelay(): Relay {
  const tallies = new Tallies();
  return {
    isUp: () => true,
    announce: () => {},
    listen: () => {},
    tell: () => {},
    follow: async () => {},
    unfollow: () => {},
    count: (key, windowMs, now, amount = 1) => tallies.add(key, windowMs, now, amount).own,
  };
}
