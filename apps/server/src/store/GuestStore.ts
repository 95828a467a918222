import { sql } from 'kysely';
import { mergeKept } from './keepers.ts';
import { lockGuests } from './lockGuests.ts';
import { ownerOf } from './ownerOf.ts';
import type { Database } from './Tables.ts';

export interface Guest {
  readonly id: string;
  readonly name: string;
}

/** A guest's own id, and those of the guests who were merged into them. Matches may name them by any. */
export type GuestIds = readonly string[];

/** What others see of a guest. */
export interface Named {
  readonly name: string;
  /** The name is a handle. */
  readonly account?: true;
}

export interface KnownGuest extends Guest, Named {
  readonly ids: GuestIds;
  readonly tokenHash: string;
}

/** Each adds to every query about the guest. */
const MOST_IDS = 100;

/** Guests, and the hashes of what proves to be them. */
export class GuestStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  add({ id, name }: Guest, tokenHash: string, now: number): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await db.insertInto('guests').values({ id, name, created_at: now }).execute();
      await db.insertInto('tokens').values({ hash: tokenHash, guest_id: id }).execute();
    });
  }

  /** The guest of the first of these hashes that has one. */
  async byToken(hashes: readonly string[]): Promise<KnownGuest | undefined> {
    const rows = await this.#db
      .selectFrom('tokens')
      .innerJoin('guests', 'guests.id', 'tokens.guest_id')
      .leftJoin('merged_guests', 'into_id', 'guests.id')
      .leftJoin('accounts', 'accounts.guest_id', 'guests.id')
      .select(['guests.id', 'name', 'hash', 'lookup', 'merged_guests.id as merged'])
      .where('hash', 'in', hashes)
      .execute();
    const tokenHash = hashes.find((hash) => rows.some((row) => row.hash === hash));
    const own = rows.filter(({ hash }) => hash === tokenHash);
    if (!own[0] || !tokenHash) return undefined;
    const { id } = own[0];
    return { id, ...namedBy(own[0]), tokenHash, ids: [id, ...own.flatMap(({ merged }) => merged ?? [])] };
  }

  /** For a guest who was merged into another, it is the other's. */
  async named(id: string): Promise<Named> {
    const row = await this.#db
      .selectFrom('guests')
      .leftJoin('accounts', 'guest_id', 'id')
      .select(['name', 'lookup'])
      .where('id', '=', ownerOf(id))
      .executeTakeFirstOrThrow();
    return namedBy(row);
  }

  async rename({ id, name }: Guest): Promise<void> {
    await this.#db.updateTable('guests').set({ name }).where('id', '=', id).execute();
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

  /** Uses up a link, gives its guest one more token, and merges into them the guest who followed it. */
  tradeLink(
    linkHash: string,
    tokenHash: string,
    follower: KnownGuest | undefined,
    now: number,
  ): Promise<'traded' | 'unknownLink' | 'tooManyMerged'> {
    return this.#db.transaction().execute(async (db) => {
      const link = await db
        .selectFrom('device_links')
        .select([
          'guest_id',
          sql<number>`(select count(*) from merged_guests where into_id = guest_id)`.as('merged'),
        ])
        .where('hash', '=', linkHash)
        .where('expires_at', '>', now)
        .executeTakeFirst();
      if (!link) return 'unknownLink';
      const other = follower?.id === link.guest_id ? undefined : follower;
      const played = other && (await hasPlayed(db, other.ids)) ? other.ids : [];
      if (played.length > 0 && link.merged + played.length > MOST_IDS) return 'tooManyMerged';
      if (
        !(await db
          .deleteFrom('device_links')
          .where('hash', '=', linkHash)
          .returning('hash')
          .executeTakeFirst())
      )
        return 'unknownLink';
      await db.insertInto('tokens').values({ hash: tokenHash, guest_id: link.guest_id }).execute();
      if (other) await merge(db, other.id, played, link.guest_id);
      return 'traded';
    });
  }
}

function namedBy({ name, lookup }: { name: string; lookup: string | null }): Named {
  return lookup === null ? { name } : { name, account: true };
}

async function hasPlayed(db: Database, ids: GuestIds): Promise<boolean> {
  const seat = await db
    .selectFrom('seats')
    .select('seat')
    .where('guest_id', 'in', ids)
    .limit(1)
    .executeTakeFirst();
  return seat !== undefined;
}

/** `played` are the ids by which matches name the guest. */
async function merge(db: Database, guest: string, played: GuestIds, into: string): Promise<void> {
  await db.updateTable('tokens').set({ guest_id: into }).where('guest_id', '=', guest).execute();
  await db.deleteFrom('device_links').where('guest_id', '=', guest).execute();
  if (played.length === 0) return;
  await lockGuests(db, [guest, into]);
  await db
    .insertInto('merged_guests')
    .values(played.map((id) => ({ id, into_id: into })))
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ into_id: into }))
    .execute();
  await mergeKept(db, guest, into);
}
