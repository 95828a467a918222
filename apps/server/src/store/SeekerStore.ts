import type { SeekMessage } from '@lairlands/protocol';
import type { Guest, GuestIds } from './GuestStore.ts';
import type { Database } from './Tables.ts';

/** A guest who waits, and the code that their match will have. */
export interface Seeker extends Guest {
  readonly match: string;
}

type Wanted = Required<SeekMessage>;

/** Ruleset 1 goes by the bare mode, as it does on nodes from before rulesets. */
function placeOf({ mode, rules }: Wanted): string {
  return rules === 1 ? mode : `${mode}@${rules}`;
}

/** Each ruleset of a mode has one place to wait in, so two guests who come at once cannot miss each other. */
export class SeekerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Takes another guest out of the place. Only one caller can. */
  take(wanted: Wanted, ids: GuestIds, now: number): Promise<Seeker | undefined> {
    return this.#db
      .deleteFrom('seekers')
      .where('mode', '=', placeOf(wanted))
      .where('guest_id', 'not in', ids)
      .where('expires_at', '>', now)
      .returning(['guest_id as id', 'name', 'match_id as match'])
      .executeTakeFirst();
  }

  /** Gives the code to wait for, which a guest's tabs share, or nothing if another guest got there first. */
  async wait(
    wanted: Wanted,
    { id, name, match }: Seeker,
    ids: GuestIds,
    now: number,
    expiresAt: number,
  ): Promise<string | undefined> {
    const mode = placeOf(wanted);
    await this.#db.deleteFrom('seekers').where('mode', '=', mode).where('expires_at', '<=', now).execute();
    const row = await this.#db
      .insertInto('seekers')
      .values({ mode, guest_id: id, name, match_id: match, expires_at: expiresAt })
      .onConflict((conflict) =>
        conflict.column('mode').doUpdateSet({ expires_at: expiresAt }).where('seekers.guest_id', 'in', ids),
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

  /** Does nothing unless quick match made the match. Forgets the guest's aborts before `since`. */
  async addAbort(guest: string, match: string, now: number, since: number): Promise<void> {
    if (
      !(await this.#db
        .selectFrom('matches')
        .select('id')
        .where('id', '=', match)
        .where('paired', '=', 1)
        .executeTakeFirst())
    )
      return;
    await this.#db.deleteFrom('aborts').where('guest_id', '=', guest).where('at', '<', since).execute();
    await this.#db
      .insertInto('aborts')
      .values({ guest_id: guest, match_id: match, at: now })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  /** When the guest aborted quick matches since a time. */
  async abortsOf(ids: GuestIds, since: number): Promise<number[]> {
    const rows = await this.#db
      .selectFrom('aborts')
      .select('at')
      .where('guest_id', 'in', ids)
      .where('at', '>=', since)
      .execute();
    return rows.map(({ at }) => at);
  }

  async leave(match: string): Promise<void> {
    await this.#db.deleteFrom('seekers').where('match_id', '=', match).execute();
  }
}
