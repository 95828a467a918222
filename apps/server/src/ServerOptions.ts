import type { HashCost } from './accounts/passwords.ts';
import type { Think } from './bots/ThinkingQueue.ts';
import type { Relay } from './cluster/Relay.ts';
import type { Limits } from './guards/limits.ts';
import type { ProxyConfig } from './guards/ProxyConfig.ts';
import type { ChatRules } from './guards/WordFilter.ts';
import type { Clock } from './platform/Clock.ts';
import type { Report } from './platform/Report.ts';
import type { Keeping } from './scheduling/Housekeeper.ts';
import type { Paint } from './sharing/Preview.ts';
import type { AnswerListener } from './sockets/serveSockets.ts';
import type { Store } from './store/Store.ts';

/** All that the server takes from the outside world. */
export interface ServerOptions {
  readonly store: Store;
  readonly clock: Clock;
  /** 256 secret bits, in hex. */
  readonly newSeed: () => string;
  readonly think: Think;
  /** How many questions `think` can work on at once. Left out, one. */
  readonly thinkers?: number;
  readonly report: Report;
  readonly onAnswer?: AnswerListener;
  /** Left out, this is the only node. */
  readonly relay?: Relay;
  readonly limits?: Partial<Limits>;
  readonly keeping?: Keeping;
  /** Of new passwords. Left out, `HASH_COST`. */
  readonly hashCost?: HashCost;
  /** Left out, chat is on and no word is refused. */
  readonly chat?: ChatRules;
  readonly proxy?: ProxyConfig;
  /** The origins of push services besides the browsers' own, and whom a service can write to. */
  readonly push?: { readonly services?: readonly string[]; readonly contact?: string };
  /** Without it, only the API and the sockets are served. */
  readonly webRoot?: string;
  /** Without it, links have no pictures. */
  readonly paint?: Paint;
}
