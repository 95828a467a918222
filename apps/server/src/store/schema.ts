import type { Mode, Phase } from '@lairlands/core';
import { type Kysely, type Migration, Migrator } from 'kysely';

export interface Tables {
  guests: { id: string; token_hash: string; name: string; created_at: number };
  matches: { id: string; mode: Mode; listed: 0 | 1; phase: Phase; created_at: number; due_at: number | null };
  seats: { guest_id: string; match_id: string };
  /** `command`, `events`, `patch` and `snapshot` hold JSON. */
  steps: {
    match_id: string;
    number: number;
    at: number;
    seat: number;
    command_id: string;
    command: string;
    events: string;
    patch: string;
    snapshot: string | null;
  };
}

async function createTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('guests')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('token_hash', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .execute();
  await schema
    .createTable('matches')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('mode', 'text', (column) => column.notNull())
    .addColumn('listed', 'integer', (column) => column.notNull())
    .addColumn('phase', 'text', (column) => column.notNull())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('due_at', 'bigint')
    .execute();
  await schema.createIndex('matches_due').on('matches').column('due_at').execute();
  await schema.createIndex('matches_in_lobby').on('matches').columns(['listed', 'phase']).execute();
  await schema
    .createTable('seats')
    .addColumn('guest_id', 'text', (column) => column.notNull())
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('seats_key', ['guest_id', 'match_id'])
    .execute();
  await schema
    .createTable('steps')
    .addColumn('match_id', 'text', (column) => column.notNull())
    .addColumn('number', 'integer', (column) => column.notNull())
    .addColumn('at', 'bigint', (column) => column.notNull())
    .addColumn('seat', 'integer', (column) => column.notNull())
    .addColumn('command_id', 'text', (column) => column.notNull())
    .addColumn('command', 'text', (column) => column.notNull())
    .addColumn('events', 'text', (column) => column.notNull())
    .addColumn('patch', 'text', (column) => column.notNull())
    .addColumn('snapshot', 'text')
    .addPrimaryKeyConstraint('steps_key', ['match_id', 'number'])
    .execute();
}

const MIGRATIONS: Record<string, Migration> = {
  '001-tables': { up: createTables },
};

export async function migrate(db: Kysely<Tables>): Promise<void> {
  const migrator = new Migrator({ db, provider: { getMigrations: async () => MIGRATIONS } });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}
