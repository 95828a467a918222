import type { Think } from './bots/ThinkingQueue.ts';
import type { Clock } from './Clock.ts';
import type { Front } from './guards/Front.ts';
import type { Limits } from './guards/limits.ts';
import type { Relay } from './relay/Relay.ts';
import type { Store } from './store/Store.ts';

/** All that the server takes from the outside world. */
export interface Parts {
  readonly store: Store;
  readonly clock: Clock;
  /** 256 secret bits, in hex. */
  readonly newSeed: () => string;
  readonly think: Think;
  /** How many questions `think` can work on at once. Left out, one. */
  readonly thinkers?: number;
  /** Hears of every failure that is the server's own. */
  readonly report: (error: unknown) => void;
  /** Hears how each socket event was answered: `ok`, or the code of a refusal. */
  readonly onAnswer?: (event: string, outcome: string, ms: number) => void;
  /** Left out, this is the only node. */
  readonly relay?: Relay;
  readonly limits?: Partial<Limits>;
  readonly front?: Front;
  /** Without it, only the API and the sockets are served. */
  readonly webRoot?: string;
}
