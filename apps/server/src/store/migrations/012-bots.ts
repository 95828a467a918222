import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('accounts').addColumn('bot_of', 'text').execute();
  await db.schema.createIndex('accounts_by_bot_of').on('accounts').column('bot_of').execute();
}
