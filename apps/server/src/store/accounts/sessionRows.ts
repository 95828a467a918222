import { MINUTE } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import { sql } from 'kysely';
import { batches } from '../batches.ts';
import type { Database } from '../Tables.ts';

/** How long an ended session is listed, for every node to close its sockets. */
export const ENDED_MS = 5 * MINUTE;

/** A token that is about to be given out. */
export interface NewSession {
  readonly hash: string;
  readonly device: string | undefined;
  readonly now: number;
}

/** The hashes of a guest's tokens, the last seen first. */
export async function tokensOf(db: Database, guest: string): Promise<string[]> {
  const rows = await db
    .selectFrom('tokens')
    .select('hash')
    .where('guest_id', '=', guest)
    .orderBy(sql`coalesce(seen_at, 0)`, 'desc')
    .orderBy('hash')
    .execute();
  return rows.map(({ hash }) => hash);
}

export async function addToken(
  db: Database,
  guest: string,
  { hash, device, now }: NewSession,
): Promise<void> {
  await db
    .insertInto('tokens')
    .values({ hash, guest_id: guest, device, created_at: now, seen_at: now })
    .execute();
}

/** Past the limit, the one that has been idle longest makes room. */
export async function addSession(db: Database, account: string, session: NewSession): Promise<void> {
  await endTokens(db, (await tokensOf(db, account)).slice(LIMITS.sessions - 1), session.now);
  await addToken(db, account, session);
}

/** Hashes that the store does not know are passed over. */
export async function endTokens(db: Database, hashes: readonly string[], now: number): Promise<void> {
  for (const batch of batches(hashes)) {
    const ended = await db.deleteFrom('tokens').where('hash', 'in', batch).returning('hash').execute();
    if (ended.length === 0) continue;
    await db
      .deleteFrom('ended_sessions')
      .where('at', '<=', now - ENDED_MS)
      .execute();
    await db
      .insertInto('ended_sessions')
      .values(ended.map(({ hash }) => ({ hash, at: now })))
      .execute();
  }
}

/** A device link would let a session that was ended back in. */
export async function voidLink(db: Database, guest: string): Promise<void> {
  await db.deleteFrom('device_links').where('guest_id', '=', guest).execute();
}

/** Ends all of a guest's sessions but the `kept` one. The caller holds the guest's lock. */
export async function endSessionsOf(db: Database, guest: string, now: number, kept?: string): Promise<void> {
  const hashes = (await tokensOf(db, guest)).filter((hash) => hash !== kept);
  await endTokens(db, hashes, now);
  await voidLink(db, guest);
}

/** Whether a session still stands, which is asked again once its guest's lock is held. */
export async function holdsToken(db: Database, guest: string, hash: string): Promise<boolean> {
  const row = await db.selectFrom('tokens').select('guest_id').where('hash', '=', hash).executeTakeFirst();
  return row?.guest_id === guest;
}
