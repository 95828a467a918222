import { phaseOf, SECOND, type Seat, viewOf, WAITS } from '@lairlands/core';
import type { Pairing } from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import { placeAt } from '../cluster/topics.ts';
import type { Uptime } from '../cluster/Uptime.ts';
import type { Caller } from '../guests/Caller.ts';
import type { LiveMatch } from '../matches/LiveMatch.ts';
import type { Matches } from '../matches/Matches.ts';
import { idIn, seatsHeld } from '../matches/seating.ts';
import type { MatchIndex } from '../store/MatchIndex.ts';
import { PLACE_MS, type Search } from './Search.ts';

/** How long a paired guest may take to open the match. */
const ARRIVAL_MS = 20 * SECOND;

interface Seated {
  readonly live: LiveMatch;
  readonly seat: Seat;
}

interface Deps {
  readonly matches: Matches;
  readonly index: MatchIndex;
  readonly uptime: Uptime;
  readonly presence: Presence;
}

/** Finds, among the quick matches already made, one that ends a guest's search. */
export class PairedMatches {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  /** The match with this code, if it waits for the guest's pick. */
  async awaiting(guest: Caller, id: string): Promise<Pairing | undefined> {
    const found = await this.#picking(guest, id);
    return found && !found.live.match.players[found.seat]?.pick ? { match: id, seat: found.seat } : undefined;
  }

  /** Finds a pairing that was missed, and calls off those whose rival has gone. */
  async missed(guest: Caller, { mode, rules, rated }: Search): Promise<Pairing | undefined> {
    const { index, uptime } = this.#deps;
    for (const id of await index.pairedOf(guest.ids, mode, uptime.now() + WAITS.briskPick + PLACE_MS)) {
      const found = await this.#picking(guest, id);
      if (found?.live.match.rules !== rules || Boolean(found.live.match.rated) !== rated) continue;
      const { live, seat } = found;
      if (await this.#hasLeft(live, 1 - seat))
        await live.submit(
          { guest: idIn(live.match, guest), name: '' },
          'rivalLeft.',
          { type: 'cancel' },
          guest,
        );
      else if (!live.match.players[seat]?.pick) return { match: id, seat };
    }
    return undefined;
  }

  /** Walking out on a rival must not be a free abort, so a new search, rated or not, leads back to the match. */
  async walkedOutOf(guest: Caller, { mode, rules }: Search): Promise<Pairing | undefined> {
    for (const id of await this.#deps.index.pairedOf(guest.ids, mode)) {
      const found = await this.#seated(guest, id);
      if (found?.live.match.rules !== rules || !viewOf(found.live.match, found.seat).mayCancel) continue;
      const { live, seat } = found;
      if ((await this.#hasLeft(live, seat)) && !(await this.#hasLeft(live, 1 - seat)))
        return { match: id, seat };
    }
    return undefined;
  }

  /** A bot has one ladder match of a mode at a time, so it cannot leave one that it is losing and seek another. */
  async unfinished(bot: Caller, { mode }: Search): Promise<Pairing | undefined> {
    const [id] = await this.#deps.index.pairedOf(bot.ids, mode);
    const found = id === undefined ? undefined : await this.#seated(bot, id);
    return found && { match: found.live.id, seat: found.seat };
  }

  async #picking(guest: Caller, id: string): Promise<Seated | undefined> {
    const found = await this.#seated(guest, id);
    return found && phaseOf(found.live.match) === 'picking' ? found : undefined;
  }

  async #seated({ ids }: Caller, id: string): Promise<Seated | undefined> {
    const live = await this.#deps.matches.find(id);
    await live?.refresh();
    if (!live) return undefined;
    const [seat, ...others] = seatsHeld(live.match, ids);
    return seat === undefined || others.length > 0 ? undefined : { live, seat };
  }

  /** Whether a player came and went, or is overdue. */
  async #hasLeft({ id, audiences }: LiveMatch, seat: Seat): Promise<boolean> {
    const { presence } = this.#deps;
    await presence.flush();
    const occupancy = await presence.read(audiences.topics);
    audiences.noteOccupancy(occupancy);
    const { away, now } = audiences.attendance();
    const since = away[seat];
    return since !== undefined && (occupancy.has(placeAt(id, seat)) || now - since >= ARRIVAL_MS);
  }
}
