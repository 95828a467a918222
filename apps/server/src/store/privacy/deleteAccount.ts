import { sql } from 'kysely';
import { endSessionsOf, holdsToken } from '../accounts/sessionRows.ts';
import { GuestStore, type KnownGuest } from '../GuestStore.ts';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import { askErasure } from './ErasureStore.ts';
import { PERSONAL } from './personalTables.ts';
import { writtenBy } from './writtenBy.ts';

/** With a space, so that it can be nobody's handle. */
const DELETED = 'Deleted player';

/** Leaves a guest that nobody can be, and asks for its names to be erased. False if the session has ended meanwhile. */
export function deleteAccount(store: Database, { id, tokenHash }: KnownGuest, now: number): Promise<boolean> {
  return store.transaction().execute(async (db) => {
    await lockGuests(db, [id]);
    if (!(await holdsToken(db, id, tokenHash))) return false;
    const ids = await new GuestStore(db).idsOf(id);
    await endSessionsOf(db, id, now);
    for (const [table, { by, other, kept }] of PERSONAL)
      for (const column of kept ? [] : [by, ...(other ? [other] : [])])
        await sql`delete from ${sql.table(table)} where ${sql.ref(column)} in (${sql.join(ids)})`.execute(db);
    await db.updateTable('guests').set({ name: DELETED }).where('id', 'in', ids).execute();
    await db.updateTable('chat').set({ text: '' }).where(writtenBy(ids)).execute();
    await db.updateTable('matches').set({ address: null }).where('host_id', 'in', ids).execute();
    await db.updateTable('audit_log').set({ was: null }).where('guest_id', 'in', ids).execute();
    await askErasure(db, id, true);
    return true;
  });
}
