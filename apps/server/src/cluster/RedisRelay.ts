import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@lairlands/core';
import { createClient } from 'redis';
import type { Report } from '../platform/Report.ts';
import type { News, Relay } from './Relay.ts';
import { singleNodeRelay } from './singleNodeRelay.ts';

const CHANNEL = 'lairlands:news';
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
  readonly #alone = singleNodeRelay();
  readonly #unsent = new Set<string>();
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

  count(key: string, windowMs: number, now: number, amount = 1): number | Promise<number> {
    const own = this.#alone.count(key, windowMs, now, amount);
    if (!this.isUp()) return own;
    const name = `lairlands:count:${Math.floor(now / windowMs)}:${key}`;
    return this.#withTimeout(this.#commands.incrBy(name, amount)).then((total) => {
      // This node's first count sets the expiry too, in case the node that made the key died before it could.
      if (total === amount || own === amount)
        void this.#withTimeout(this.#commands.pExpire(name, 2 * windowMs));
      return total ?? own;
    });
  }

  async close(): Promise<void> {
    await this.#publish();
    for (const redis of [this.#commands, this.#subscriber]) if (redis.isOpen) redis.destroy();
  }

  async #publish(): Promise<void> {
    if (this.#unsent.size === 0 || !this.#commands.isReady || this.#stalled) return;
    const message = `{"from":"${this.#node}","news":[${[...this.#unsent].join()}]}`;
    this.#unsent.clear();
    await this.#withTimeout(this.#commands.publish(CHANNEL, message));
  }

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
