import { HOUR, MINUTE } from '@lairlands/core';
import { fail, type Refused } from '@lairlands/protocol';
import { LIVE_MS } from '../lobby/LiveList.ts';
import { socketsOf } from '../presence/topics.ts';
import type { Site } from '../Site.ts';
import type { GuestIds } from '../store/GuestStore.ts';
import type { Limits } from './limits.ts';

/** Who asks. Before the guest is known, only the address is. */
export interface Caller {
  readonly guest?: string;
  readonly ids?: GuestIds;
  readonly address: string;
}

type Verdict = Promise<Refused | undefined>;

/** A chronicle counts as one more command for each this many events, once it is long. */
const EVENTS_PER_COMMAND = 100;
const STEPS_PER_REPLAY = 1000;

/** Says no when a caller is past a limit. */
export class Guards {
  readonly limits: Limits;
  readonly #site: Site;

  constructor(site: Site, limits: Limits) {
    this.#site = site;
    this.limits = limits;
  }

  command(caller: Caller): Verdict {
    return this.#rate('commands', MINUTE, caller);
  }

  /** Before a long chronicle is sent, besides the command that asked for it. */
  longChronicle(caller: Caller, events: number): Verdict {
    return this.#rate('commands', MINUTE, caller, Math.floor(events / EVENTS_PER_COMMAND));
  }

  async chat(caller: Caller): Verdict {
    return this.#site.quota.check(caller) ?? this.#rate('chat', MINUTE, caller);
  }

  async newGuest({ address }: Caller): Verdict {
    return (await this.#count('guests', HOUR, address)) > this.limits.newGuestsPerAddress
      ? fail('tooManyGuests')
      : undefined;
  }

  async replay({ address }: Caller, amount = 1): Verdict {
    return (await this.#count('replays', MINUTE, address, amount)) > this.limits.replaysPerAddress
      ? fail('tooFast')
      : undefined;
  }

  /** Once the length of what `replay` allowed is known. */
  async longReplay(caller: Caller, steps: number): Verdict {
    return steps < STEPS_PER_REPLAY ? undefined : this.replay(caller, Math.floor(steps / STEPS_PER_REPLAY));
  }

  #count(kind: string, windowMs: number, who: string, amount = 1): number | Promise<number> {
    return this.#site.relay.count(`${kind} ${who}`, windowMs, this.#site.clock.now(), amount);
  }

  /** For a socket that `Presence` already counts. */
  async socket(caller: Required<Caller>): Verdict {
    const [ofGuest, ofAddress] = socketsOf(caller);
    const limits = new Map([
      [ofGuest, this.limits.socketsPerGuest],
      [ofAddress, this.limits.socketsPerAddress],
    ]);
    return (await this.#site.presence.exceeds(limits)) ? fail('tooManySockets') : undefined;
  }

  /** Before a guest takes a seat, in a new match or another's. */
  async seat(caller: Required<Caller>): Verdict {
    const spent = this.#site.quota.check(caller);
    if (spent) return spent;
    const { ofGuest, ofAddress } = await this.#site.store.matches.countUnfinished(caller.ids, caller.address);
    const { openMatchesPerGuest, openMatchesPerAddress } = this.limits;
    return ofGuest >= openMatchesPerGuest || ofAddress >= openMatchesPerAddress
      ? fail('tooManyMatches')
      : undefined;
  }

  async newMatch(caller: Required<Caller>, withBots: boolean): Verdict {
    const refusal = (await this.seat(caller)) ?? (withBots ? await this.#bots(caller) : undefined);
    if (refusal) return refusal;
    const tooFast = await this.#rate('newMatches', HOUR, caller);
    return tooFast && fail('tooFast', 'That is too many new matches for one hour. Try again later.');
  }

  async #bots({ address }: Caller): Verdict {
    const { store, uptime } = this.#site;
    const addresses = await store.matches.hostsOfBots(uptime.now() - LIVE_MS);
    const { botMatches, botMatchesPerAddress } = this.limits;
    const own = addresses.filter((each) => each === address);
    return addresses.length >= botMatches || own.length >= botMatchesPerAddress
      ? fail('botsBusy')
      : undefined;
  }

  /** The guest is counted first, so that one who floods does not use up the neighbours' share. */
  async #rate(
    kind: 'commands' | 'chat' | 'newMatches',
    windowMs: number,
    { guest, address }: Caller,
    amount = 1,
  ): Verdict {
    const over =
      (guest !== undefined &&
        (await this.#count(kind, windowMs, guest, amount)) > this.limits[`${kind}PerGuest`]) ||
      (await this.#count(kind, windowMs, address, amount)) > this.limits[`${kind}PerAddress`];
    return over ? fail('tooFast') : undefined;
  }
}
