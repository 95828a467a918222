import type { Question } from '@lairlands/bots';
import type { Mode, Modes } from '@lairlands/core';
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
  /** Gets a bot's orders. It may stop working on them once `signal` aborts. */
  readonly think: (question: Question, signal: AbortSignal) => Promise<Modes[Mode]['order'][]>;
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
