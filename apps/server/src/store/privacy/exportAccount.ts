import type { AccountExport } from '@lairlands/protocol';
import { sql } from 'kysely';
import type { GuestIds } from '../GuestStore.ts';
import type { Database } from '../Tables.ts';
import type { Summary } from '../tournaments/TournamentState.ts';
import { PERSONAL } from './personalTables.ts';
import { writtenBy } from './writtenBy.ts';

type Lists = AccountExport['lists'];
type Rows = Lists[string];

/** As the rest of the API names things: `match_id` is `match`, and `ended_at` is `endedAt`. */
function keyOf(column: string): string {
  return column.replace(/_id$/, '').replace(/_(\w)/g, (_, letter: string) => letter.toUpperCase());
}

/** All that the store holds of an account, but for its secrets and its matches' logs. */
export async function exportAccount(db: Database, ids: GuestIds): Promise<Lists> {
  const lists: Record<string, Rows> = {};
  for (const [table, { by, exported, other }] of PERSONAL) {
    if (!exported) continue;
    const [name, ...columns] = exported;
    const shown = columns.map((column) => sql`${sql.ref(column)} as ${sql.id(keyOf(column))}`);
    if (other) shown.push(sql`(select name from guests where guests.id = ${sql.ref(other)}) as player`);
    const query = sql<Rows[number]>`select ${sql.join(shown)} from ${sql.table(table)}
      where ${sql.ref(by)} in (${sql.join(ids)})`;
    lists[name] = (await query.execute(db)).rows;
  }
  return {
    ...lists,
    bots: await botsOf(db, ids),
    chat: await chatOf(db, ids),
    notifications: await notificationsOf(db, ids),
    tournamentsOrganised: await organisedBy(db, ids),
    moderation: await actsOn(db, ids),
  };
}

function botsOf(db: Database, ids: GuestIds): Promise<Rows> {
  return db
    .selectFrom('accounts')
    .innerJoin('guests', 'id', 'guest_id')
    .select(['name as handle', 'accounts.created_at as createdAt'])
    .where('bot_of', 'in', ids)
    .execute();
}

function chatOf(db: Database, ids: GuestIds): Promise<Rows> {
  return db
    .selectFrom('chat')
    .select(['match_id as match', 'room', 'text', 'at'])
    .where(writtenBy(ids))
    .where('text', '!=', '')
    .orderBy('at')
    .execute();
}

/** The rest of a subscription's address is a secret. */
async function notificationsOf(db: Database, ids: GuestIds): Promise<Rows> {
  const rows = await db
    .selectFrom('push_subscriptions')
    .innerJoin('tokens', 'hash', 'token_hash')
    .select(['device', 'endpoint', 'at'])
    .where('guest_id', 'in', ids)
    .execute();
  return rows.map(({ endpoint, ...row }) => ({ ...row, service: new URL(endpoint).host }));
}

async function organisedBy(db: Database, ids: GuestIds): Promise<Rows> {
  const rows = await db
    .selectFrom('tournaments')
    .select(['id as tournament', 'created_at as createdAt', 'summary'])
    .where('organiser_id', 'in', ids)
    .execute();
  return rows.map(({ summary, ...row }) => ({ ...row, title: (JSON.parse(summary) as Summary).title }));
}

/** It names no moderator, and does not tell that there was a report. */
function actsOn(db: Database, ids: GuestIds): Promise<Rows> {
  return db
    .selectFrom('audit_log')
    .select(['at', 'act', 'reason', 'was', 'until'])
    .where('guest_id', 'in', ids)
    .where('act', '!=', 'dismiss')
    .orderBy('number')
    .execute();
}
