import type { Clock } from './Clock.ts';
import type { Store } from './store/Store.ts';

/** All that the server takes from the outside world. */
export interface Parts {
  readonly store: Store;
  readonly clock: Clock;
  /** 256 secret bits, in hex. */
  readonly newSeed: () => string;
  /** Hears of every failure that is the server's own. */
  readonly report: (error: unknown) => void;
}
