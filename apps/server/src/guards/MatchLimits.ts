import { fail, type Refused } from '@lairlands/protocol';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Caller } from '../guests/Caller.ts';
import type { MatchIndex } from '../store/MatchIndex.ts';
import type { DiskQuota } from './DiskQuota.ts';
import type { Limits } from './limits.ts';
import type { RateLimits, Verdict } from './RateLimits.ts';

interface Deps {
  readonly index: MatchIndex;
  readonly uptime: Uptime;
  readonly quota: DiskQuota;
  readonly rates: RateLimits;
  readonly limits: Limits;
}

/** Bounds how many matches a caller has, and how much they play. */
export class MatchLimits {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  order(caller: Caller): Refused | undefined {
    return this.#deps.quota.check(caller);
  }

  /** Before a guest takes a seat, in a new match or another's. */
  async seat(caller: Caller): Verdict {
    const { index, quota, limits } = this.#deps;
    const spent = quota.check(caller);
    if (spent) return spent;
    const { ofGuest, ofAddress } = await index.countUnfinished(caller.ids, caller.address);
    return ofGuest >= limits.openMatchesPerGuest || ofAddress >= limits.openMatchesPerAddress
      ? fail('tooManyMatches')
      : undefined;
  }

  async newMatch(caller: Caller, withBots: boolean): Verdict {
    const refusal = (await this.seat(caller)) ?? (withBots ? await this.#bots(caller) : undefined);
    return refusal ?? this.#deps.rates.newMatch(caller);
  }

  async #bots({ address }: Caller): Verdict {
    const { index, uptime, limits } = this.#deps;
    const addresses = await index.hostsOfBots(uptime.now());
    const own = addresses.filter((each) => each === address);
    return addresses.length >= limits.botMatches || own.length >= limits.botMatchesPerAddress
      ? fail('botsBusy')
      : undefined;
  }
}
