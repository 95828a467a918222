import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { inject } from 'vitest';
import { copyStore, LASTS } from '../src/store/copyStore.ts';
import { openPostgres, openSqlite } from '../src/store/index.ts';
import { SQLITE_FILE } from '../src/store/openSqlite.ts';

export const POSTGRES = inject('postgres');

/** The address of the database that stands for a folder, which is made if it is new. */
export async function databaseFor(folder, template = 'template1') {
  const name = `test_${createHash('sha256').update(folder).digest('hex').slice(0, 16)}`;
  const client = new pg.Client(POSTGRES);
  await client.connect();
  if ((await client.query('select from pg_database where datname = $1', [name])).rowCount === 0)
    await client.query(`create database ${name} template ${template}`);
  await client.end();
  return new URL(name, POSTGRES).href;
}

/**
 * The store of a folder: an SQLite file in it, or in the cluster tests a PostgreSQL database. A new one is a copy of
 * one that is migrated already, since migrating takes longer than most tests.
 */
export async function testStore(folder) {
  if (POSTGRES) return openPostgres(await databaseFor(folder, inject('migrated')), () => {});
  const file = join(folder, SQLITE_FILE);
  if (!existsSync(file)) copyFileSync(inject('migrated'), file);
  return openSqlite(folder);
}

/** Fills the store of a folder from an SQLite file, which in the cluster tests is copied to PostgreSQL. */
export async function fillStore(folder, sqliteBytes) {
  writeFileSync(join(folder, SQLITE_FILE), sqliteBytes);
  if (!POSTGRES) return;
  const [source, target] = [await openSqlite(folder), await testStore(folder)];
  await copyStore(source, target);
  // A copy leaves out who was present, which a database that is upgraded in place still knows.
  for (const table of ['nodes', 'presence']) {
    const rows = await source.db.selectFrom(table).selectAll().execute();
    if (rows.length > 0) await target.db.insertInto(table).values(rows).execute();
  }
  await Promise.all([source.close(), target.close()]);
}

/** Makes the database itself refuse every new step. Returns the function that mends it. */
export async function refuseSteps({ store: { db } }) {
  const run = (text) => sql.raw(text).execute(db);
  if (POSTGRES)
    await run(
      "create function refuse() returns trigger language plpgsql as $$ begin raise 'disk is full'; end $$",
    );
  await run(
    `create trigger refusing before insert on steps ${POSTGRES ? 'execute function refuse()' : "begin select raise(abort, 'disk is full'); end"}`,
  );
  return () => run(`drop trigger refusing ${POSTGRES ? 'on steps' : ''}`);
}

/** Every row that lasts, by table, in an order that does not depend on the database. */
export async function rowsOf({ db }) {
  const tables = Object.keys(LASTS).filter((table) => LASTS[table]);
  const rows = await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
  return Object.fromEntries(
    tables.map((table, index) => [table, rows[index].map((row) => JSON.stringify(row)).sort()]),
  );
}
