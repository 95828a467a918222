import { counted, MINUTE } from '@lairlands/core';
import { type Answer, fail } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Limits } from '../guards/limits.ts';
import { hashOf } from '../guests/credentials.ts';
import type { Visitor } from '../guests/Visitor.ts';
import type { Clock } from '../platform/Clock.ts';
import { lookupOf } from '../store/accounts/handleKeys.ts';
import type { PlaceStore } from '../store/accounts/PlaceStore.ts';

const WINDOW_MS = 15 * MINUTE;

/** A count of wrong guesses, how high it may go, and another to draw on once it is used up. */
export type Allowance = readonly [key: string, most: number, spare?: Allowance];

interface Deps {
  readonly relay: Relay;
  readonly clock: Clock;
  readonly limits: Limits;
  readonly places: PlaceStore;
}

/** They differ for each account, so that the store does not show who shares a browser. */
function placesOf(account: string, { browser, address }: Visitor): [browser: string, address: string] {
  return [hashOf(`${account} browser ${browser}`), hashOf(`${account} address ${address}`)];
}

/** Limits wrong passwords over all nodes, in counts that keep a stranger's apart from the owner's. */
export class Guesses {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The owner has come in from here. */
  trust(account: string, visitor: Visitor): Promise<void> {
    const [browser, address] = placesOf(account, visitor);
    return this.#deps.places.remember(
      account,
      visitor.bearer ? [address] : [browser, address],
      this.#deps.clock.now(),
    );
  }

  /** What a guess from outside counts against. `account` is the one with that handle, if there is one. */
  async ofVisitor(handle: string, account: string | undefined, visitor: Visitor): Promise<Allowance[]> {
    const { limits, places } = this.#deps;
    const known = await places.of(account ?? '');
    const [browser, address] = placesOf(account ?? '', visitor);
    // Nobody else can use up a known browser's count, not even from the same network.
    if (known.includes(browser)) return [[browser, limits.guessesPerPlace]];
    const target = hashOf(lookupOf(handle));
    const allowances: Allowance[] = [
      [`${target} ${visitor.address}`, limits.guessesPerPlace],
      [visitor.address, limits.guessesPerAddress],
    ];
    if (known.includes(address)) return allowances;
    // Strangers anywhere can use up the handle's count, but only the owner's neighbours can use up the spare.
    const spare: Allowance = [`spare ${target} ${visitor.site}`, limits.spareGuesses];
    return [...allowances, [target, limits.guessesPerHandle, spare]];
  }

  /** What a guess from one of the account's own sessions counts against. */
  ofSession(account: string): Allowance[] {
    return [[`session ${account}`, this.#deps.limits.guessesPerPlace]];
  }

  /** It counts first, so that a rush cannot slip in under a limit, and takes back all but a wrong guess. */
  async judge(
    allowances: readonly Allowance[],
    guess: () => Promise<Answer<{ right: boolean }>>,
  ): Promise<Answer<{ right: boolean }>> {
    const { relay, clock } = this.#deps;
    const now = clock.now();
    const endsAt = (Math.floor(now / WINDOW_MS) + 1) * WINDOW_MS;
    const taken: string[] = [];
    const take = async ([key, most, spare]: Allowance): Promise<boolean> => {
      taken.push(key);
      const count = await relay.count(`guesses ${key}`, WINDOW_MS, now);
      return count <= most || (spare !== undefined && take(spare));
    };
    try {
      for (const allowance of allowances) {
        if (await take(allowance)) continue;
        const retryMs = endsAt - now;
        const wait = counted(Math.ceil(retryMs / MINUTE), 'minute');
        return {
          ...fail('tooManyGuesses', `There have been too many wrong tries. Try again in ${wait}.`),
          retryMs,
        };
      }
      const answer = await guess();
      if (answer.ok && !answer.right) taken.length = 0;
      return answer;
    } finally {
      // To count in a window that has passed would start the present one afresh.
      if (clock.now() < endsAt)
        await Promise.all(taken.map((key) => relay.count(`guesses ${key}`, WINDOW_MS, now, -1)));
    }
  }
}
