import { subscriptionCarrier } from '../friends/subscriptionCarrier.ts';
import { type Arrival, type Guest, type GuestIds, moveIn } from '../GuestStore.ts';
import { inTransaction } from '../inTransaction.ts';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import { KEY_COLUMNS, keysOfHandle, lookupOf } from './handleKeys.ts';
import { addToken, endSessionsOf, endTokens, holdsToken, type NewSession } from './sessionRows.ts';

/** No password has this for its hash. */
export const NO_PASSWORD = '';

export interface Account extends Guest {
  readonly ids: GuestIds;
  /** For a bot, the account that it belongs to. */
  readonly owner?: string;
}

/** A guest, and the token by which they asked. */
export interface Holder {
  readonly id: string;
  readonly tokenHash: string;
}

/** Both are hashes. */
export interface Secrets {
  readonly password: string;
  readonly recovery: string;
}

export type Entry = 'entered' | 'disproved' | 'tooManyMerged';

/** An account is never merged into another guest, so its id lasts. */
export class AccountStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** With a `session`, that takes the place of the holder's token. */
  add(
    { id, tokenHash }: Holder,
    handle: string,
    secrets: Secrets,
    now: number,
    session?: NewSession,
  ): Promise<'added' | 'handleTaken' | 'hasAccount' | 'unknownGuest'> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [id]);
      if (await secretsOf(db, id)) return 'hasAccount';
      // The guest may have been merged into another while the password was hashed.
      if (!(await holdsToken(db, id, tokenHash))) return 'unknownGuest';
      const added = await db
        .insertInto('accounts')
        .values({ guest_id: id, ...keysOfHandle(handle), ...secrets, created_at: now })
        .onConflict((conflict) => conflict.doNothing())
        .returning('guest_id')
        .executeTakeFirst();
      if (!added) return 'handleTaken';
      await db.updateTable('guests').set({ name: handle }).where('id', '=', id).execute();
      if (session) {
        const carrySubscription = await subscriptionCarrier(db, [tokenHash]);
        await endTokens(db, [tokenHash], now);
        await addToken(db, id, session);
        await carrySubscription(session.hash);
      }
      return 'added';
    });
  }

  /** False if another account has that handle or one that looks like it, or this is no account. */
  rename(id: string, handle: string): Promise<boolean> {
    const keys = keysOfHandle(handle);
    return inTransaction(this.#db, async (db) => {
      await lockGuests(db, [id]);
      const rival = await db
        .selectFrom('accounts')
        .select('guest_id')
        .where('guest_id', '!=', id)
        .where((where) => where.or(KEY_COLUMNS.map((column) => where(column, '=', keys[column]))))
        .executeTakeFirst();
      if (rival || !(await secretsOf(db, id))) return false;
      await db.updateTable('accounts').set(keys).where('guest_id', '=', id).execute();
      await db.updateTable('guests').set({ name: handle }).where('id', '=', id).execute();
      return true;
    });
  }

  /** In whatever letter case. */
  async byHandle(handle: string): Promise<Account | undefined> {
    // PostgreSQL would fail on it.
    if (handle.includes('\0')) return undefined;
    const rows = await this.#db
      .selectFrom('accounts')
      .innerJoin('guests', 'guests.id', 'guest_id')
      .leftJoin('merged_guests', 'into_id', 'guests.id')
      .select(['guests.id', 'name', 'bot_of', 'merged_guests.id as merged'])
      .where('lookup', '=', lookupOf(handle))
      .execute();
    if (!rows[0]) return undefined;
    const { id, name, bot_of } = rows[0];
    return { id, name, owner: bot_of ?? undefined, ids: [id, ...rows.flatMap(({ merged }) => merged ?? [])] };
  }

  async createdAt(id: string): Promise<number | undefined> {
    const row = await this.#db
      .selectFrom('accounts')
      .select('created_at')
      .where('guest_id', '=', id)
      .executeTakeFirst();
    return row?.created_at;
  }

  secretsOf(id: string): Promise<Secrets | undefined> {
    return secretsOf(this.#db, id);
  }

  /** `password` is the hash that was checked, which may have been replaced since. */
  signIn(id: string, password: string, arrival: Arrival): Promise<Entry> {
    return this.#db
      .transaction()
      .execute((db) => moveIn(db, id, arrival, async () => (await secretsOf(db, id))?.password === password));
  }

  /** Trades the hash of a recovery code for new secrets and a session, which is then the only one. */
  recover(id: string, recovery: string, next: Secrets, arrival: Arrival): Promise<Entry> {
    return this.#db.transaction().execute((db) =>
      moveIn(db, id, arrival, async () => {
        if ((await secretsOf(db, id))?.recovery !== recovery) return false;
        await setSecrets(db, id, next);
        await endSessionsOf(db, id, arrival.now);
        return true;
      }),
    );
  }

  /** A new password ends the holder's other sessions. False if their own has ended. */
  change({ id, tokenHash }: Holder, secrets: Partial<Secrets>, now: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [id]);
      if (!(await holdsToken(db, id, tokenHash))) return false;
      await setSecrets(db, id, secrets);
      if (secrets.password) await endSessionsOf(db, id, now, tokenHash);
      return true;
    });
  }

  /** Leaves one way in: the recovery code with this hash. */
  reset(id: string, recovery: string, now: number): Promise<void> {
    return inTransaction(this.#db, async (db) => {
      await lockGuests(db, [id]);
      await setSecrets(db, id, { password: NO_PASSWORD, recovery });
      await endSessionsOf(db, id, now);
      for (const table of ['passkeys', 'known_places'] as const)
        await db.deleteFrom(table).where('guest_id', '=', id).execute();
    });
  }
}

function secretsOf(db: Database, id: string): Promise<Secrets | undefined> {
  return db
    .selectFrom('accounts')
    .select(['password', 'recovery'])
    .where('guest_id', '=', id)
    .executeTakeFirst();
}

async function setSecrets(db: Database, id: string, secrets: Partial<Secrets>): Promise<void> {
  await db.updateTable('accounts').set(secrets).where('guest_id', '=', id).execute();
}
