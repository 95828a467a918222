import { chmodSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import pg from 'pg';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../bench/src/rig/findProgram.ts';
import { freePort, Program } from '../../../bench/src/rig/Program.ts';
import { openPostgres } from '../../src/store/index.ts';
import { wasRefused } from '../../src/store/storeErrors.ts';
import { builtServer } from '../builtServer.ts';
import { beat, idOf } from '../rating.ts';
import { accountAt, conquestAt, PASSWORD, tempFolder, testServer } from '../testServer.ts';
import { databaseFor, POSTGRES } from '../testStore.ts';

async function clientOf(url) {
  const client = new pg.Client(url);
  await client.connect();
  onTestFinished(() => client.end());
  return client;
}

test('statements that meet a lock are ended by PostgreSQL, so none is left waiting there', async () => {
  const url = await databaseFor(tempFolder());
  const store = await openPostgres(url, () => {}, 2000);
  const other = await clientOf(url);
  await other.query('begin; lock table uptime');
  const errors = await Promise.all([1, 2, 3].map((now) => store.beat(now, 3000).catch((error) => error)));
  expect(errors.map((error) => [error.code, wasRefused(error)])).toEqual(Array(3).fill(['57014', true]));
  expect(
    (await other.query("select from pg_locks where not granted and relation = 'uptime'::regclass")).rowCount,
  ).toBe(0);
  await other.query('rollback');
  expect(await store.lastBeat()).toBe(0);
  await store.close();
});

test('a deletion waits for no row that the end of a rated match locks before the accounts', async () => {
  const server = await testServer();
  const [ada, bo] = [await accountAt(server, 'Ada'), await accountAt(server, 'Bo')];
  await beat(ada, bo, { mode: 'conquest', options: { size: 11 } });
  await ada.createMatch({ mode: 'duel' });
  const id = await idOf(server, 'Ada');
  const ending = await clientOf(await databaseFor(server.folder));
  await ending.query('begin');
  for (const table of ['matches', 'seats', 'streaks', 'tallies', 'faction_tallies'])
    await ending.query(`select from ${table} for update`);
  expect(await ada.account.delete(PASSWORD)).toMatchObject({ ok: true });
  expect((await ending.query('select from accounts where guest_id = $1 for update', [id])).rowCount).toBe(0);
  await ending.query('rollback');
});

test('a transaction that fails at its commit is not answered as saved', async () => {
  const store = await openPostgres(await databaseFor(tempFolder()), () => {});
  await sql`create function refuse() returns trigger language plpgsql as $$ begin raise 'no'; end $$`.execute(
    store.db,
  );
  await sql`create constraint trigger late after insert on tokens initially deferred for each row execute function refuse()`.execute(
    store.db,
  );
  await expect(store.guests.add({ id: 'ann', name: 'Ann' }, 'hash', 0)).rejects.toThrow('no');
  expect(await store.db.selectFrom('guests').selectAll().execute()).toEqual([]);
  await store.close();
});

test('a database that cannot hold every name is refused with the cause', async () => {
  await (await clientOf(POSTGRES)).query("create database latin encoding 'LATIN1' template template0");
  await expect(openPostgres(new URL('latin', POSTGRES).href, () => {})).rejects.toThrow(
    /encoded in LATIN1.*UTF8/,
  );
});

test('nodes start together and play through PgBouncer, which pools transactions', async () => {
  const folder = tempFolder();
  const [direct, port] = [new URL(await databaseFor(folder)), await freePort()];
  writeFileSync(
    join(folder, 'pgbouncer.ini'),
    `[databases]\n* = host=127.0.0.1 port=${direct.port} user=lairlands
[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\nauth_type = any\npool_mode = transaction\n`,
  );
  // It refuses to run as root.
  chmodSync(folder, 0o755);
  const user = process.getuid() === 0 ? ['--user', 'nobody'] : [];
  const pooler = new Program(
    [findProgram('pgbouncer', 'pgbouncer'), ...user, join(folder, 'pgbouncer.ini')],
    /process up/,
  );
  await pooler.start();
  onTestFinished(() => pooler.stop());

  const DATABASE_URL = Object.assign(new URL(direct), { port }).href;
  const nodes = await Promise.all([0, 1, 2].map(() => builtServer({ DATABASE_URL })));
  for (const node of nodes) onTestFinished(node.remove);
  const { first } = await conquestAt(nodes[0]);
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
  const locks =
    "select from pg_locks join pg_database on database = oid where locktype = 'advisory' and datname = current_database()";
  expect((await (await clientOf(direct.href)).query(locks)).rowCount).toBe(0);
});
