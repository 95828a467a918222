import { DAY, HOUR, MINUTE } from '@lairlands/core';
import { fail, type Refused } from '@lairlands/protocol';
import type { Relay } from '../cluster/Relay.ts';
import type { Caller } from '../guests/Caller.ts';
import type { Clock } from '../platform/Clock.ts';
import { type Limits, slackOf } from './limits.ts';

/** Before the guest is known, only the address is. */
type Sender = Pick<Caller, 'address'> & Partial<Pick<Caller, 'guest'>>;

export type Verdict = Promise<Refused | undefined>;

/** A chronicle counts as one more command for each this many events, once it is long. */
const EVENTS_PER_COMMAND = 100;
const STEPS_PER_REPLAY = 1000;
const MOST_SLACK = 30;

interface Deps {
  readonly relay: Relay;
  readonly clock: Clock;
  readonly limits: Limits;
}

/** Counts requests over all nodes, and refuses those past a limit. */
export class RateLimits {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  command(sender: Sender): Verdict {
    return this.#rate('commands', MINUTE, sender);
  }

  /** Before a long chronicle is sent, besides the command that asked for it. */
  longChronicle(sender: Sender, events: number): Verdict {
    return this.#rate('commands', MINUTE, sender, Math.floor(events / EVENTS_PER_COMMAND));
  }

  chat(sender: Sender): Verdict {
    return this.#rate('chat', MINUTE, sender);
  }

  /** A guess counts as one too. */
  cheer(sender: Sender): Verdict {
    return this.#rate('cheers', MINUTE, sender);
  }

  async newMatch(sender: Sender): Verdict {
    const tooFast = await this.#rate('newMatches', HOUR, sender);
    return tooFast && fail('tooFast', 'That is too many new matches for one hour. Try again later.');
  }

  async newTournament(sender: Sender): Verdict {
    const tooFast = await this.#rate('newTournaments', HOUR, sender);
    return tooFast && fail('tooFast', 'That is too many new tournaments for one hour. Try again later.');
  }

  async newBot(sender: Sender): Verdict {
    const tooFast = await this.#rate('newBots', DAY, sender);
    return tooFast && fail('tooFast', 'That is too many new bots for one day. Try again tomorrow.');
  }

  async report(sender: Sender): Verdict {
    const tooFast = await this.#rate('reports', DAY, sender);
    return (
      tooFast &&
      fail('tooFast', 'That is too many reports for one day. The moderators have your earlier ones.')
    );
  }

  async newGuest({ address }: Sender): Verdict {
    return (await this.#exceeds(this.#deps.limits.newGuestsPerAddress, 'guests', HOUR, address))
      ? fail('tooManyGuests')
      : undefined;
  }

  async passkeyChallenge({ address }: Sender): Verdict {
    return (await this.#exceeds(this.#deps.limits.passkeyChallengesPerAddress, 'challenges', HOUR, address))
      ? fail('tooFast', 'Passkeys have been tried too often from your network. Try again later.')
      : undefined;
  }

  async export(guest: string): Verdict {
    return (await this.#exceeds(this.#deps.limits.exportsPerAccount, 'exports', HOUR, guest))
      ? fail('tooFast', 'That is too many exports for one hour. Try again later.')
      : undefined;
  }

  async replay({ address }: Sender, amount = 1): Verdict {
    return (await this.#exceeds(this.#deps.limits.replaysPerAddress, 'replays', MINUTE, address, amount))
      ? fail('tooFast')
      : undefined;
  }

  /** Before a link's picture is painted. One that is kept costs only a command. */
  async picture({ address }: Sender): Verdict {
    return (await this.#exceeds(this.#deps.limits.picturesPerAddress, 'pictures', MINUTE, address))
      ? fail('tooFast')
      : undefined;
  }

  /** Once the length of what `replay` allowed is known. */
  async longReplay(sender: Sender, steps: number): Verdict {
    return steps < STEPS_PER_REPLAY ? undefined : this.replay(sender, Math.floor(steps / STEPS_PER_REPLAY));
  }

  async #exceeds(limit: number, kind: string, windowMs: number, who: string, amount = 1): Promise<boolean> {
    const { relay, clock } = this.#deps;
    return (
      (await relay.count(`${kind} ${who}`, windowMs, clock.now(), amount, slackOf(limit, MOST_SLACK))) > limit
    );
  }

  /** The guest is counted first, so that one who floods does not use up the neighbours' share. */
  async #rate(
    kind: 'commands' | 'chat' | 'cheers' | 'newMatches' | 'newTournaments' | 'newBots' | 'reports',
    windowMs: number,
    { guest, address }: Sender,
    amount = 1,
  ): Verdict {
    const { limits } = this.#deps;
    const over =
      (guest !== undefined &&
        (await this.#exceeds(limits[`${kind}PerGuest`], kind, windowMs, guest, amount))) ||
      (await this.#exceeds(limits[`${kind}PerAddress`], kind, windowMs, address, amount));
    return over ? fail('tooFast') : undefined;
  }
}
