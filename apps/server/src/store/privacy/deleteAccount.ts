import { sql } from 'kysely';
import { BotStore } from '../accounts/BotStore.ts';
import { endSessionsOf, holdsToken } from '../accounts/sessionRows.ts';
import { type GuestIds, GuestStore, type KnownGuest } from '../GuestStore.ts';
import { lockGuests } from '../lockGuests.ts';
import type { Database } from '../Tables.ts';
import { askErasure } from './ErasureStore.ts';
import { PERSONAL, type Personal } from './personalTables.ts';
import { writtenBy } from './writtenBy.ts';

/** With a space, so that it can be nobody's handle. */
const DELETED = 'Deleted player';

/** Its bots go with it. False if the session has ended meanwhile. */
export function deleteAccount(store: Database, { id, tokenHash }: KnownGuest, now: number): Promise<boolean> {
  return store.transaction().execute(async (db) => {
    const idsToDelete = async (): Promise<string[]> => [
      id,
      ...(await new BotStore(db).of(id)).map((bot) => bot.id),
    ];
    await lockGuests(db, await idsToDelete());
    if (!(await holdsToken(db, id, tokenHash))) return false;
    // A bot may have been added while the locks were waited for.
    for (const each of (await idsToDelete()).sort()) await leaveNobody(db, each, now);
    return true;
  });
}

export function deleteBot(store: Database, id: string, now: number): Promise<void> {
  return store.transaction().execute(async (db) => {
    await lockGuests(db, [id]);
    await leaveNobody(db, id, now);
  });
}

/** Leaves a guest that nobody can be, and asks for its names to be erased. */
async function leaveNobody(db: Database, id: string, now: number): Promise<void> {
  const ids = await new GuestStore(db).idsOf(id);
  await endSessionsOf(db, id, now);
  await deleteRows(db, ids, undefined);
  await db.updateTable('guests').set({ name: DELETED }).where('id', 'in', ids).execute();
  await db.updateTable('chat').set({ text: '' }).where(writtenBy(ids)).execute();
  await db.updateTable('audit_log').set({ was: null }).where('guest_id', 'in', ids).execute();
  await askErasure(db, id, true);
}

/** Once the account's matches are over. Within its deletion, this would deadlock with a match that ends meanwhile. */
export async function deleteRecord(db: Database, ids: GuestIds): Promise<void> {
  await db.updateTable('matches').set({ address: null }).where('host_id', 'in', ids).execute();
  await deleteRows(db, ids, 'last');
}

export async function deleteRows(db: Database, ids: GuestIds, when: Personal['goes']): Promise<void> {
  for (const [table, { by, other, goes }] of PERSONAL) {
    if (goes !== when) continue;
    for (const column of other ? [by, other] : [by])
      await sql`delete from ${sql.table(table)} where ${sql.ref(column)} in (${sql.join(ids)})`.execute(db);
  }
}
