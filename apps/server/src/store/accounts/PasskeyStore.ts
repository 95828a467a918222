import { LIMITS, type Passkey } from '@lairlands/protocol';
import { type Arrival, moveIn } from '../GuestStore.ts';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import type { Entry, Holder } from './AccountStore.ts';
import type { AccountTables } from './AccountTables.ts';
import { holdsToken } from './sessionRows.ts';

export type PasskeyRow = AccountTables['passkeys'];

export class PasskeyStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  async of(guest: string): Promise<Passkey[]> {
    const rows = await this.#db
      .selectFrom('passkeys')
      .selectAll()
      .where('guest_id', '=', guest)
      .orderBy('created_at')
      .orderBy('id')
      .execute();
    return rows.map((row) => ({
      id: row.id,
      device: row.device ?? undefined,
      createdAt: row.created_at,
      usedAt: row.used_at ?? undefined,
    }));
  }

  byId(id: string): Promise<PasskeyRow | undefined> {
    return this.#db.selectFrom('passkeys').selectAll().where('id', '=', id).executeTakeFirst();
  }

  add(
    { id, tokenHash }: Holder,
    passkey: Omit<PasskeyRow, 'guest_id'>,
  ): Promise<'added' | 'unknownGuest' | 'tooManyPasskeys' | 'badPasskey'> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [id]);
      if (!(await holdsToken(db, id, tokenHash))) return 'unknownGuest';
      const own = await db.selectFrom('passkeys').select('id').where('guest_id', '=', id).execute();
      if (own.length >= LIMITS.passkeys) return 'tooManyPasskeys';
      const added = await db
        .insertInto('passkeys')
        .values({ ...passkey, guest_id: id })
        .onConflict((conflict) => conflict.doNothing())
        .returning('id')
        .executeTakeFirst();
      return added ? 'added' : 'badPasskey';
    });
  }

  /** False if the guest has no such passkey. */
  async remove(guest: string, id: string): Promise<boolean> {
    const removed = await this.#db
      .deleteFrom('passkeys')
      .where('guest_id', '=', guest)
      .where('id', '=', id)
      .returning('id')
      .executeTakeFirst();
    return removed !== undefined;
  }

  /** The passkey may have been removed since its signature was checked. */
  signIn({ id, guest_id }: PasskeyRow, counter: number, arrival: Arrival): Promise<Entry> {
    return this.#db.transaction().execute((db) =>
      moveIn(db, guest_id, arrival, async () => {
        const used = await db
          .updateTable('passkeys')
          .set({ counter, used_at: arrival.now })
          .where('id', '=', id)
          .where('guest_id', '=', guest_id)
          .returning('id')
          .executeTakeFirst();
        return used !== undefined;
      }),
    );
  }

  async addChallenge(challenge: string, purpose: string, now: number, expiresAt: number): Promise<void> {
    await this.#db.deleteFrom('passkey_challenges').where('expires_at', '<=', now).execute();
    await this.#db
      .insertInto('passkey_challenges')
      .values({ challenge, purpose, expires_at: expiresAt })
      .execute();
  }

  /** True once for each challenge, whichever nodes ask. */
  async takeChallenge(challenge: string, purpose: string, now: number): Promise<boolean> {
    const taken = await this.#db
      .deleteFrom('passkey_challenges')
      .where('challenge', '=', challenge)
      .where('purpose', '=', purpose)
      .where('expires_at', '>', now)
      .returning('challenge')
      .executeTakeFirst();
    return taken !== undefined;
  }
}
