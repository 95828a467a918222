import { NAMED, type Named, namedBy } from './accounts/Named.ts';
import { addSession, addToken, endSessionsOf, endTokens, type NewSession } from './accounts/sessionRows.ts';
import { subscriptionCarrier } from './friends/subscriptionCarrier.ts';
import { inTransaction } from './inTransaction.ts';
import { lockGuests } from './lockGuests.ts';
import { merge, playedIds } from './mergeGuests.ts';
import { ownerOf } from './ownerOf.ts';
import { mergeGuesses } from './shows/GuessStore.ts';
import type { Database } from './Tables.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

/** A guest's own id, and those of the guests who were merged into them. Matches may name them by any. */
export type GuestIds = readonly string[];

export interface KnownGuest extends Guest, Named {
  readonly ids: GuestIds;
  readonly tokenHash: string;
  /** When the token was last noted to be in use. */
  readonly seenAt?: number;
}

/** A device that is about to become somebody else, with the token that it will have. */
export interface Arrival extends NewSession {
  /** The hashes of the tokens that it has. */
  readonly held: readonly string[];
  /** The matches of the guest that it is come along. */
  readonly merge: boolean;
}

/** Guests, and the hashes of what proves to be them. */
export class GuestStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add({ id, name }: Guest, tokenHash: string, now: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.insertInto('guests').values({ id, name, created_at: now }).execute();
      await addToken(db, id, { hash: tokenHash, device: undefined, now });
    });
  }

  /** The guest of the first of these hashes that has one. */
  byToken(hashes: readonly string[]): Promise<KnownGuest | undefined> {
    return guestByToken(this.#db, hashes);
  }

  /** For a guest who was merged into another, it is the other's. */
  async named(id: string): Promise<Named> {
    const row = await this.#db
      .selectFrom('guests')
      .leftJoin('accounts', 'guest_id', 'id')
      .select(NAMED)
      .where('id', '=', ownerOf(id))
      .executeTakeFirstOrThrow();
    return namedBy(row);
  }

  /** All the ids of the guest who goes by this one, their own first. */
  async idsOf(id: string): Promise<GuestIds> {
    const rows = await this.#db
      .selectFrom('guests')
      .leftJoin('merged_guests', 'into_id', 'guests.id')
      .select(['guests.id', 'merged_guests.id as merged'])
      .where('guests.id', '=', ownerOf(id))
      .execute();
    return [rows[0]?.id ?? id, ...rows.flatMap(({ merged }) => merged ?? [])];
  }

  /** False for a guest who has claimed a handle, which may have been while this was asked. */
  rename({ id, name }: Guest): Promise<boolean> {
    return inTransaction(this.#db, async (db) => {
      await lockGuests(db, [id]);
      if (await isAccount(db, id)) return false;
      await db.updateTable('guests').set({ name }).where('id', '=', id).execute();
      return true;
    });
  }

  /** A guest has one link at a time. */
  async setLink(guest: string, hash: string, expiresAt: number): Promise<void> {
    const link = { hash, expires_at: expiresAt };
    await this.#db
      .insertInto('device_links')
      .values({ guest_id: guest, ...link })
      .onConflict((conflict) => conflict.column('guest_id').doUpdateSet(link))
      .execute();
  }

  /**
   * Uses up a link, and makes the device that followed it the link's guest. The arrival's token is made good unless
   * one that the device holds leads there.
   */
  tradeLink(
    linkHash: string,
    arrival: Arrival,
  ): Promise<'entered' | 'unknownLink' | 'hasAccount' | 'tooManyMerged'> {
    return this.#db.transaction().execute(async (db) => {
      const link = await db
        .selectFrom('device_links')
        .select('guest_id')
        .where('hash', '=', linkHash)
        .where('expires_at', '>', arrival.now)
        .executeTakeFirst();
      if (!link) return 'unknownLink';
      const into = link.guest_id;
      const spend = async (): Promise<boolean> =>
        (await db.deleteFrom('device_links').where('hash', '=', linkHash).returning('hash').execute())
          .length > 0;
      const follower = await lockHolder(db, arrival.held, into);
      if (follower?.id === into) return (await spend()) ? 'entered' : 'unknownLink';
      if (follower?.account) return 'hasAccount';
      if (await isAccount(db, into)) {
        const entry = await moveIn(db, into, arrival, spend);
        return entry === 'disproved' ? 'unknownLink' : entry;
      }
      const played = await playedIds(db, follower?.ids, into);
      if (!played) return 'tooManyMerged';
      if (!(await spend())) return 'unknownLink';
      if (follower) await merge(db, follower.id, played, into);
      else await addToken(db, into, arrival);
      return 'entered';
    });
  }
}

/**
 * Gives a device a session of an account, if `prove` holds once both are locked. No token from before leads to the
 * account, since others may have it too. So a guest who is merged is signed out on their other devices.
 */
export async function moveIn(
  db: Database,
  account: string,
  arrival: Arrival,
  prove: () => Promise<boolean>,
): Promise<'entered' | 'disproved' | 'tooManyMerged'> {
  const holder = await lockHolder(db, arrival.held, account);
  const guest = arrival.merge && !holder?.account ? holder : undefined;
  const played = await playedIds(db, guest?.ids, account);
  if (!played) return 'tooManyMerged';
  const carrySubscription = await subscriptionCarrier(db, arrival.held);
  if (!(await prove())) return 'disproved';
  await endTokens(db, arrival.held, arrival.now);
  if (guest && played.length > 0) {
    await endSessionsOf(db, guest.id, arrival.now);
    await merge(db, guest.id, played, account);
  } else if (guest) await mergeGuesses(db, guest.id, account);
  await addSession(db, account, arrival);
  await carrySubscription(arrival.hash);
  return 'entered';
}

async function guestByToken(db: Database, hashes: readonly string[]): Promise<KnownGuest | undefined> {
  if (hashes.length === 0) return undefined;
  const rows = await db
    .selectFrom('tokens')
    .innerJoin('guests', 'guests.id', 'tokens.guest_id')
    .leftJoin('merged_guests', 'into_id', 'guests.id')
    .leftJoin('accounts', 'accounts.guest_id', 'guests.id')
    .select(['guests.id', ...NAMED, 'hash', 'seen_at', 'merged_guests.id as merged'])
    .where('hash', 'in', hashes)
    .execute();
  const tokenHash = hashes.find((hash) => rows.some((row) => row.hash === hash));
  const own = rows.filter(({ hash }) => hash === tokenHash);
  if (!own[0] || !tokenHash) return undefined;
  const { id, seen_at } = own[0];
  return {
    id,
    ...namedBy(own[0]),
    tokenHash,
    seenAt: seen_at ?? undefined,
    ids: [id, ...own.flatMap(({ merged }) => merged ?? [])],
  };
}

/** Locks `other` and the guest who holds these tokens, who can then neither claim a handle nor be merged. */
async function lockHolder(
  db: Database,
  held: readonly string[],
  other: string,
): Promise<KnownGuest | undefined> {
  let holder = await guestByToken(db, held);
  // The holder may have been merged while the lock was waited for.
  for (;;) {
    const locked = holder?.id;
    await lockGuests(db, [other, locked ?? other]);
    holder = await guestByToken(db, held);
    if (holder?.id === locked) return holder;
  }
}

async function isAccount(db: Database, id: string): Promise<boolean> {
  const row = await db
    .selectFrom('accounts')
    .select('guest_id')
    .where('guest_id', '=', id)
    .executeTakeFirst();
  return row !== undefined;
}
