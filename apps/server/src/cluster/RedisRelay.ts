import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@lairlands/core';
import { createClient } from 'redis';
import type { Report } from '../platform/Report.ts';
import type { MatchNews, News, Relay } from './Relay.ts';
import { Tallies, type Tally } from './Tallies.ts';

const CHANNEL = 'lairlands:news';
const MATCH_CHANNEL = 'lairlands:match:';
const RETRY_MS = 500;
const OPENING_MS = 10 * SECOND;
const MOST_UNSENT = 10_000;
/** A Redis that is slower than this counts as down, until it answers again. */
const TIMEOUT_MS = SECOND;

type Redis = ReturnType<typeof createClient>;

/** The relay of a node among others. While Redis is down, news waits and each node counts for itself. */
export class RedisRelay implements Relay {
  readonly #node = randomBytes(6).toString('hex');
  readonly #commands: Redis;
  readonly #subscriber: Redis;
  readonly #report: Report;
  readonly #tallies = new Tallies();
  readonly #unsent = new Set<string>();
  /** By channel. */
  readonly #followers = new Map<string, (news: MatchNews) => void>();
  /** The channels whose subscriptions Redis has yet to confirm or end. */
  readonly #unsettled = new Set<string>();
  #listener: (news: News) => void = () => {};
  #stalled = false;

  static async open(url: string, report: Report): Promise<RedisRelay> {
    let opened = false;
    // A server that is not there at the start is a wrong setting, and one that goes later is an outage.
    const connect = async (): Promise<Redis> => {
      const redis = createClient({
        url,
        disableOfflineQueue: true,
        socket: { reconnectStrategy: (_, cause) => (opened ? RETRY_MS : cause) },
      });
      await redis
        .on('error', (error) => opened && report(new Error(`Redis: ${error.message || error.code}`)))
        .connect();
      return redis as Redis;
    };
    const open = async (): Promise<RedisRelay> => {
      const relay = new RedisRelay(await connect(), await connect(), report);
      await relay.#subscriber.subscribe(CHANNEL, (message) => relay.#hear(message));
      relay.#commands.on('ready', () => relay.#publish());
      relay.#subscriber.on('ready', () => {
        for (const channel of relay.#unsettled) void relay.#settle(channel);
      });
      opened = true;
      return relay;
    };
    const silence = sleep(OPENING_MS, undefined, { ref: false }).then(() =>
      Promise.reject(new Error('no answer')),
    );
    return Promise.race([open(), silence]);
  }

  private constructor(commands: Redis, subscriber: Redis, report: Report) {
    this.#commands = commands;
    this.#subscriber = subscriber;
    this.#report = report;
  }

  isUp(): boolean {
    return this.#commands.isReady && this.#subscriber.isReady && !this.#stalled;
  }

  /** The news of one event-loop tick goes out together, and that of an outage when it ends. */
  announce(news: News): void {
    if (this.#unsent.size === 0) setImmediate(() => this.#publish());
    if (this.#unsent.size < MOST_UNSENT) this.#unsent.add(JSON.stringify(news));
  }

  listen(listener: (news: News) => void): void {
    this.#listener = listener;
  }

  /** What an outage loses is not sent later: the nodes then read the store. */
  tell(match: string, news: MatchNews): void {
    if (!this.#commands.isReady || this.#stalled) return;
    void this.#withTimeout(this.#commands.publish(MATCH_CHANNEL + match, this.#node + JSON.stringify(news)));
  }

  follow(match: string, listener: (news: MatchNews) => void): Promise<void> {
    this.#followers.set(MATCH_CHANNEL + match, listener);
    return this.#settle(MATCH_CHANNEL + match);
  }

  unfollow(match: string): void {
    this.#followers.delete(MATCH_CHANNEL + match);
    void this.#settle(MATCH_CHANNEL + match);
  }

  count(key: string, windowMs: number, now: number, amount = 1, slack = 0): number | Promise<number> {
    const tally = this.#tallies.add(key, windowMs, now, amount);
    const { own } = tally;
    if (!this.isUp()) return own;
    if (Math.abs(own - tally.shared) >= slack) {
      const name = `lairlands:count:${Math.floor(now / windowMs)}:${key}`;
      const sharing = this.#share(tally, name, windowMs).then(() => {
        if (tally.sharing === sharing) tally.sharing = undefined;
      });
      tally.sharing = sharing;
    }
    // A burst must not slip by while Redis has yet to answer.
    return tally.sharing?.then(() => own + tally.elsewhere) ?? own + tally.elsewhere;
  }

  async close(): Promise<void> {
    await this.#publish();
    for (const redis of [this.#commands, this.#subscriber]) if (redis.isOpen) redis.destroy();
  }

  async #share(tally: Tally, name: string, windowMs: number): Promise<void> {
    const { own, shared } = tally;
    tally.shared = own;
    const total = await this.#withTimeout(this.#commands.incrBy(name, own - shared));
    // This node's first count sets the expiry too, in case the node that made the key died before it could.
    if (total === own - shared || shared === 0)
      void this.#withTimeout(this.#commands.pExpire(name, 2 * windowMs));
    // A Redis that has restarted has forgotten even this node's share.
    tally.elsewhere = total === undefined ? 0 : Math.max(0, total - own);
  }

  async #publish(): Promise<void> {
    if (this.#unsent.size === 0 || !this.#commands.isReady || this.#stalled) return;
    const message = `{"from":"${this.#node}","news":[${[...this.#unsent].join()}]}`;
    this.#unsent.clear();
    await this.#withTimeout(this.#commands.publish(CHANNEL, message));
  }

  /** Subscribes or unsubscribes, as is wanted by now. The client itself renews what Redis has confirmed. */
  async #settle(channel: string): Promise<void> {
    this.#unsettled.add(channel);
    if (!this.#subscriber.isReady) return;
    const wanted = this.#followers.has(channel);
    const settled = this.#withTimeout(
      this.#subscriber[wanted ? 'subscribe' : 'unsubscribe'](channel, this.#hearOfMatch).then(() => {
        if (wanted === this.#followers.has(channel)) this.#unsettled.delete(channel);
        else void this.#settle(channel);
      }),
    );
    if (!this.#stalled) await settled;
  }

  readonly #hearOfMatch = (message: string, channel: string): void => {
    if (message.startsWith(this.#node)) return;
    try {
      this.#followers.get(channel)?.(JSON.parse(message.slice(this.#node.length)));
    } catch (error) {
      this.#report(error);
    }
  };

  #hear(message: string): void {
    try {
      const { from, news }: { from: string; news: News[] } = JSON.parse(message);
      if (from !== this.#node) for (const each of news) this.#listener(each);
    } catch (error) {
      this.#report(error);
    }
  }

  /** Never fails or hangs: it gives nothing instead. */
  #withTimeout<T>(command: Promise<T>): Promise<T | undefined> {
    return new Promise((resolve) => {
      const timer = setTimeout(() => {
        this.#stalled = true;
        resolve(undefined);
      }, TIMEOUT_MS);
      command.then(resolve, this.#report).finally(() => {
        clearTimeout(timer);
        if (this.#stalled) setImmediate(() => this.#publish());
        this.#stalled = false;
        resolve(undefined);
      });
    });
  }
}
