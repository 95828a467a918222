import { sql } from 'kysely';
import type { GuestIds } from '../GuestStore.ts';
import type { Database } from '../Tables.ts';
import { SanctionStore } from './SanctionStore.ts';

/** Whether a block, a report or the audit log names the guest. Then their old lines must still lead to them after a merge. */
export async function hasConduct(db: Database, ids: GuestIds): Promise<boolean> {
  const found = await db
    .selectFrom('blocks')
    .select('guest_id')
    .where((where) => where.or([where('guest_id', 'in', ids), where('blocked_id', 'in', ids)]))
    .unionAll(
      db
        .selectFrom('reports')
        .select('accused_id as guest_id')
        .where((where) => where.or([where('accused_id', 'in', ids), where('reporter_id', 'in', ids)])),
    )
    .unionAll(db.selectFrom('audit_log').select('guest_id').where('guest_id', 'in', ids))
    .limit(1)
    .executeTakeFirst();
  return found !== undefined;
}

/** `guest` has just been merged into another, and the rows of both are locked. */
export async function mergeConduct(db: Database, guest: string, into: string): Promise<void> {
  await mergeBlocks(db, guest, into);
  await mergeSanctions(db, guest, into);
  await db.updateTable('reports').set({ reporter_id: into }).where('reporter_id', '=', guest).execute();
  await db.updateTable('reports').set({ accused_id: into }).where('accused_id', '=', guest).execute();
  await db.updateTable('audit_log').set({ guest_id: into }).where('guest_id', '=', guest).execute();
}

async function mergeBlocks(db: Database, guest: string, into: string): Promise<void> {
  await sql`insert into blocks (guest_id, blocked_id, at)
    select ${into}, blocked_id, at from blocks where guest_id = ${guest} and blocked_id != ${into}
    union all select guest_id, ${into}, at from blocks where blocked_id = ${guest} and guest_id != ${into}
    on conflict do nothing`.execute(db);
  await db
    .deleteFrom('blocks')
    .where((where) => where.or([where('guest_id', '=', guest), where('blocked_id', '=', guest)]))
    .execute();
}

/** Of two of a kind, the longer holds. The name that a guest was given is left behind, and so is the word of it. */
async function mergeSanctions(db: Database, guest: string, into: string): Promise<void> {
  const sanctions = new SanctionStore(db);
  const held = await sanctions.of(into, 0);
  for (const brought of await db
    .deleteFrom('sanctions')
    .where('guest_id', '=', guest)
    .returningAll()
    .execute()) {
    const { until = 0 } = held.find(({ kind }) => kind === brought.kind) ?? {};
    if (brought.kind !== 'rename' && brought.until > until)
      await sanctions.impose({ ...brought, guest_id: into });
  }
}
