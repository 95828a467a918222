import { type Answer, FRIEND_LIMITS, type Friend, type FriendLists, fail } from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import { guestTopic, placeAt } from '../cluster/topics.ts';
import type { Clock } from '../platform/Clock.ts';
import type { Store } from '../store/Store.ts';
import { findOther } from './findOther.ts';

interface Deps {
  readonly store: Store;
  readonly presence: Presence;
  readonly clock: Clock;
}

/** Whom an account follows, and what they are doing on any node. */
export class Friends {
  readonly #deps: Deps;

  constructor(deps: Deps) {
    this.#deps = deps;
  }

  async follow(guest: string, handle: string): Promise<Answer> {
    const { store, clock } = this.#deps;
    const other = await findOther(store, guest, handle);
    if (!other.ok) return other;
    return (await store.follows.add(guest, other.id, clock.now()))
      ? { ok: true }
      : fail('tooManyFollowed', `You follow ${FRIEND_LIMITS.following} players. Unfollow one first.`);
  }

  async unfollow(guest: string, handle: string): Promise<Answer> {
    const { accounts, follows } = this.#deps.store;
    const other = await accounts.byHandle(handle);
    if (!other) return fail('unknownPlayer');
    await follows.remove(guest, other.id);
    return { ok: true };
  }

  async list(guest: string): Promise<FriendLists> {
    const { store, presence } = this.#deps;
    const followed = await store.follows.followedBy(guest);
    const present = await presence.occupied(followed.map(({ id }) => guestTopic(id)));
    const online = followed.map(({ id }) => id).filter((id) => present.has(guestTopic(id)));
    const seats = await store.follows.seatsOf(online);
    const attended = await presence.occupied(seats.map(({ match, seat }) => placeAt(match, seat)));
    const tables = seats.filter(({ match, seat }) => attended.has(placeAt(match, seat)));
    const following = followed.map(({ id, name, bot, followsBack }): Friend => {
      const table = tables.find((each) => each.guest === id);
      return {
        handle: name,
        bot,
        followsYou: followsBack,
        online: online.includes(id),
        playing: table && { mode: table.mode, match: table.listed ? table.match : undefined },
      };
    });
    following.sort(
      (one, other) => Number(other.online) - Number(one.online) || one.handle.localeCompare(other.handle),
    );
    return { following, followers: await store.follows.followersOf(guest) };
  }
}
