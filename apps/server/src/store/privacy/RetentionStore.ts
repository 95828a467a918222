import { type RawBuilder, sql } from 'kysely';
import { endSessionsOf } from '../accounts/sessionRows.ts';
import { deleteLogs } from '../deleteLogs.ts';
import { GuestStore } from '../GuestStore.ts';
import { lockGuests } from '../lockGuests.ts';
import { ownerOf } from '../ownerOf.ts';
import type { Database } from '../Tables.ts';
import { deleteRows } from './deleteAccount.ts';

const AT_ONCE = 20;

/**
 * Whether a guest has no account, no unfinished tournament, and no token or match that was in use since `before`.
 * A token is noted only as a socket opens, and a guest may play on one socket for days.
 */
function isIdle(guest: RawBuilder<string>, before: number): RawBuilder<boolean> {
  return sql<boolean>`not exists (select 1 from accounts where guest_id = ${guest})
    and not exists (select 1 from tokens as other where other.guest_id = ${guest} and coalesce(other.seen_at, ${before}) >= ${before})
    and not exists (select 1 from seats where coalesce(ended_at, ${before}) >= ${before} and seats.guest_id in
      (select ${guest} union all select id from merged_guests where into_id = ${guest}))
    and not exists (select 1 from tournament_entrants as entrant where playing = 1 and ${ownerOf(sql.ref('entrant.guest_id'))} = ${guest})`;
}

/** Deletes what an operator has chosen not to keep, a little at a time. Each method says whether it found any. */
export class RetentionStore {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The logs of matches that ended before a time. Results stay in their players' records. */
  async deleteSomeMatches(before: number): Promise<boolean> {
    const old = this.#db.selectFrom('packs').select('match_id').where('ended_at', '<', before).limit(AT_ONCE);
    // Nodes that take their locks in the same order cannot deadlock.
    const ids = (await old.execute()).map(({ match_id }) => match_id).sort();
    if (ids.length === 0) return false;
    await this.#db.transaction().execute(async (db) => {
      // The row of the index stays, since records and tournaments read it.
      for (const id of ids)
        await db
          .updateTable('matches')
          .set({ listed: 0, due_at: null, unpacked_since: null })
          .where('id', '=', id)
          .execute();
      await deleteLogs(db, ids);
    });
    return true;
  }

  /** The tokens and records of idle guests. Their names stay, for the matches and the chat that show them. */
  async deleteSomeGuests(before: number, now: number): Promise<boolean> {
    const idle = await this.#db
      .selectFrom('tokens')
      .select('guest_id')
      .where('seen_at', '<', before)
      .where(isIdle(sql.ref('tokens.guest_id'), before))
      .limit(AT_ONCE)
      .execute();
    for (const { guest_id: id } of idle) {
      await this.#db.transaction().execute(async (db) => {
        await lockGuests(db, [id]);
        // The guest may have come back meanwhile.
        const still = db
          .selectFrom('guests')
          .select('id')
          .where('id', '=', id)
          .where(isIdle(sql.ref('guests.id'), before));
        if (!(await still.executeTakeFirst())) return;
        const ids = await new GuestStore(db).idsOf(id);
        await endSessionsOf(db, id, now);
        for (const when of ['last', undefined] as const) await deleteRows(db, ids, when);
      });
    }
    return idle.length > 0;
  }
}
