import type { Mode } from '@lairlands/core';
import type { Guest } from './GuestStore.ts';
import type { Database } from './Tables.ts';

/** A guest who waits, and the code that their match will have. */
export interface Seeker extends Guest {
  readonly match: string;
}

/** Each mode has one place to wait in, so two guests who come at once cannot miss each other. */
export class SeekerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Takes another guest out of the place. Only one caller can. */
  take(mode: Mode, guest: string, now: number): Promise<Seeker | undefined> {
    return this.#db
      .deleteFrom('seekers')
      .where('mode', '=', mode)
      .where('guest_id', '<>', guest)
      .where('expires_at', '>', now)
      .returning(['guest_id as id', 'name', 'match_id as match'])
      .executeTakeFirst();
  }

  /** Gives the code to wait for, which a guest's tabs share, or nothing if another guest got there first. */
  async wait(
    mode: Mode,
    { id, name, match }: Seeker,
    now: number,
    expiresAt: number,
  ): Promise<string | undefined> {
    await this.#db.deleteFrom('seekers').where('mode', '=', mode).where('expires_at', '<=', now).execute();
    const row = await this.#db
      .insertInto('seekers')
      .values({ mode, guest_id: id, name, match_id: match, expires_at: expiresAt })
      .onConflict((conflict) =>
        conflict.column('mode').doUpdateSet({ expires_at: expiresAt }).where('seekers.guest_id', '=', id),
      )
      .returning('match_id')
      .executeTakeFirst();
    return row?.match_id;
  }

  /** Whether the guest was still waiting. */
  async renew(match: string, expiresAt: number): Promise<boolean> {
    const row = await this.#db
      .updateTable('seekers')
      .set({ expires_at: expiresAt })
      .where('match_id', '=', match)
      .returning('mode')
      .executeTakeFirst();
    return row !== undefined;
  }

  async leave(match: string): Promise<void> {
    await this.#db.deleteFrom('seekers').where('match_id', '=', match).execute();
  }
}
