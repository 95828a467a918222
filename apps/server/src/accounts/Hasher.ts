import { type Answer, fail } from '@lairlands/protocol';
import type { Limits } from '../guards/limits.ts';
import { Queue } from '../platform/Queue.ts';
import { type HashCost, hashPassword, matchesPassword } from './passwords.ts';

/** Hashes one password at a time, since file reads and compression need the rest of Node's four threads. */
export class Hasher {
  readonly #cost: HashCost;
  readonly #limits: Limits;
  readonly #queue = new Queue();
  /** The address behind each task in the queue, in order. */
  readonly #waiting: string[] = [];

  constructor(cost: HashCost, limits: Limits) {
    this.#cost = cost;
    this.#limits = limits;
  }

  hash(password: string, address: string): Promise<Answer<{ hash: string }>> {
    return this.#inTurn(address, async () => ({ hash: await hashPassword(password, this.#cost) }));
  }

  check(password: string, hash: string | undefined, address: string): Promise<Answer<{ right: boolean }>> {
    return this.#inTurn(address, async () => ({ right: await matchesPassword(password, hash, this.#cost) }));
  }

  async #inTurn<T extends object>(address: string, task: () => Promise<T>): Promise<Answer<T>> {
    const { hashes, hashesPerAddress } = this.#limits;
    const fromThere = this.#waiting.filter((each) => each === address).length;
    if (this.#waiting.length >= hashes || fromThere >= hashesPerAddress) return fail('passwordsBusy');
    this.#waiting.push(address);
    return { ok: true, ...(await this.#queue.run(task).finally(() => this.#waiting.shift())) };
  }
}
