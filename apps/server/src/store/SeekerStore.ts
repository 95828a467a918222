import type { SeekMessage } from '@lairlands/protocol';
import { type RawBuilder, sql } from 'kysely';
import { blockBetween } from './accounts/BlockStore.ts';
import type { Guest, GuestIds } from './GuestStore.ts';
import type { Database } from './Tables.ts';

/** A guest who waits, and the code that their match will have. */
export interface Seeker extends Guest {
  readonly match: string;
}

export type Wanted = Required<Pick<SeekMessage, 'mode' | 'rules'>>;

/** Ruleset 1 goes by the bare mode, as it does on nodes from before rulesets. */
export function placeOf({ mode, rules }: Wanted): string {
  return rules === 1 ? mode : `${mode}@${rules}`;
}

/** The first place, and those aside, which are for guests with a block between them and whoever holds the others. */
function placesOf(wanted: Wanted): string[] {
  return ['', '+1', '+2', '+3'].map((aside) => placeOf(wanted) + aside);
}

function blockWith(guest: string): RawBuilder<boolean> {
  return blockBetween(sql.ref('seekers.guest_id'), guest);
}

/** Casual seekers of a ruleset all try the same place to wait in, so two who come at once cannot miss each other. */
export class SeekerStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** Takes another guest out of their place. Only one caller can. */
  take(wanted: Wanted, guest: string, ids: GuestIds, now: number): Promise<Seeker | undefined> {
    const first = this.#db
      .selectFrom('seekers')
      .select('match_id')
      .where('mode', 'in', placesOf(wanted))
      .where('guest_id', 'not in', ids)
      .where('expires_at', '>', now)
      .where(({ not }) => not(blockWith(guest)))
      .orderBy('mode')
      .limit(1);
    return this.#db
      .deleteFrom('seekers')
      .where('match_id', '=', first)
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
    const places = placesOf(wanted);
    await this.#db.deleteFrom('seekers').where('mode', 'in', places).where('expires_at', '<=', now).execute();
    const barred = await this.#db.selectFrom('seekers').select('mode').where(blockWith(id)).execute();
    const mode = places.find((place) => !barred.some((row) => row.mode === place));
    if (!mode) return undefined;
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

  /** Where the guest was still waiting, if anywhere. */
  async renew(wanted: Wanted, match: string, expiresAt: number): Promise<'first' | 'aside' | undefined> {
    const row = await this.#db
      .updateTable('seekers')
      .set({ expires_at: expiresAt })
      .where('match_id', '=', match)
      .returning('mode')
      .executeTakeFirst();
    return row && (row.mode === placeOf(wanted) ? 'first' : 'aside');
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

  /** Whether the guest was still waiting. */
  async leave(match: string): Promise<boolean> {
    const left = await this.#db
      .deleteFrom('seekers')
      .where('match_id', '=', match)
      .returning('mode')
      .execute();
    return left.length > 0;
  }
}
