import type { Session } from '@lairlands/protocol';
import { sql } from 'kysely';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import { ENDED_MS, endSessionsOf, endTokens, tokensOf, voidLink } from './sessionRows.ts';

function idOf(tokenHash: string): string {
  return tokenHash.slice(-16);
}

/** An account's tokens are its sessions. */
export class SessionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The `current` one first, and then the last seen. */
  async of(guest: string, current?: string): Promise<Session[]> {
    const rows = await this.#db
      .selectFrom('tokens')
      .selectAll()
      .where('guest_id', '=', guest)
      .orderBy(sql`coalesce(seen_at, 0)`, 'desc')
      .orderBy('hash')
      .execute();
    return rows
      .map((row) => ({
        id: idOf(row.hash),
        device: row.device ?? undefined,
        createdAt: row.created_at ?? undefined,
        seenAt: row.seen_at ?? undefined,
        current: row.hash === current,
      }))
      .sort((one, other) => Number(other.current) - Number(one.current));
  }

  async noteSeen(hash: string, device: string | undefined, now: number): Promise<void> {
    await this.#db.updateTable('tokens').set({ seen_at: now, device }).where('hash', '=', hash).execute();
  }

  /** False if the guest has no session of this id. */
  end(guest: string, id: string, now: number): Promise<boolean> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [guest]);
      const hashes = (await tokensOf(db, guest)).filter((hash) => idOf(hash) === id);
      if (hashes.length === 0) return false;
      await endTokens(db, hashes, now);
      await voidLink(db, guest);
      return true;
    });
  }

  /** Those of all the tokens that one browser holds. */
  endHeld(hashes: readonly string[], now: number): Promise<void> {
    return this.#db.transaction().execute((db) => endTokens(db, hashes, now));
  }

  /** All but the one whose token has the hash `kept`. */
  endAll(guest: string, now: number, kept?: string): Promise<void> {
    return this.#db.transaction().execute(async (db) => {
      await lockGuests(db, [guest]);
      await endSessionsOf(db, guest, now, kept);
    });
  }

  /** The hashes of their tokens. */
  async endedLately(now: number): Promise<Set<string>> {
    const rows = await this.#db
      .selectFrom('ended_sessions')
      .select('hash')
      .where('at', '>', now - ENDED_MS)
      .execute();
    return new Set(rows.map(({ hash }) => hash));
  }
}
