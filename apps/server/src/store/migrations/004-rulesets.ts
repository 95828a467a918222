import type { Kysely } from 'kysely';

/** Until this migration, no mode had a second ruleset. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .alterTable('matches')
    .addColumn('rules', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
}
