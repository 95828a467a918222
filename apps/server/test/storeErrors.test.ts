import { join } from 'node:path';
import { sql } from 'kysely';
import Database from 'libsql';
import { expect, onTestFinished, test } from 'vitest';
import { openSqlite } from '../src/store/index.ts';
import { builtServer } from './builtServer.ts';
import { conquestAt, guestAt, tableOf, tempFolder } from './testServer.ts';

/** The store's file as another program has it. */
function outsider(folder) {
  const database = new Database(join(folder, 'lairlands.db'));
  database.exec('pragma busy_timeout = 20000');
  onTestFinished(() => void database.close());
  return database;
}

test('turns that follow a held lock survive a kill', async () => {
  const server = await builtServer();
  onTestFinished(server.remove);
  const { match, first, second } = await conquestAt(server);
  const other = outsider(server.dataDir);
  other.exec('begin immediate');
  expect((await first.client.rename('Locked out')).ok).toBe(false);
  other.exec('rollback');

  for (let turn = 0; turn < 10; turn++) {
    const { table } = turn % 2 ? second : first;
    await table.until(({ view }) => view.place);
    expect((await table.order({ type: 'endTurn' })).ok).toBe(true);
  }
  await server.restart();
  expect((await tableOf(guestAt(server), match)).state.chronicle).toEqual(second.table.state.chronicle);
});

const WRITES = {
  'a lone write': (store, id) => store.guests.rename({ id: 'ann', name: id }),
  'a write that returns rows': (store, id) =>
    store.chat.add('MATCH', id, { room: 'players', name: id, text: id }, 0),
  'a transaction': (store, id) => store.guests.add({ id, name: id }, id, 0),
};

const TROUBLES = {
  async 'a held lock'(_, other) {
    other.exec('begin immediate');
    return () => other.exec('rollback');
  },
  async 'a full disk'({ db }) {
    await sql`pragma max_page_count = 1`.execute(db);
    return () => sql`pragma max_page_count = 1000000`.execute(db);
  },
  async 'a refusal that ends the transaction'(_, other) {
    const events = ['update on guests', 'insert on chat', 'insert on tokens'];
    for (const [index, event] of events.entries())
      other.exec(`create trigger t${index} after ${event} begin select raise(rollback, 'no'); end`);
    return () => other.exec(events.map((_, index) => `drop trigger t${index}`).join(';'));
  },
};

test.each(Object.keys(TROUBLES).flatMap((trouble) => Object.keys(WRITES).map((write) => [trouble, write])))(
  'when %s fails %s, none of it is kept, and every later write is committed',
  async (trouble, write) => {
    const folder = tempFolder();
    const store = await openSqlite(folder, 0);
    await store.guests.add({ id: 'ann', name: 'Ann' }, 'hash', 0);
    const other = outsider(folder);
    const mend = await TROUBLES[trouble](store, other);
    await expect(WRITES[write](store, 'failed'.repeat(2000))).rejects.toMatchObject({
      code: expect.stringMatching(/^SQLITE_(BUSY|FULL|CONSTRAINT)/),
    });
    await mend();

    await store.beat(7, 3000);
    const seen = (query) => other.prepare(query).all();
    expect(seen('select alive_at from uptime')).toEqual([{ alive_at: 7 }]);
    expect(seen('select name from guests union all select name from chat')).toEqual([{ name: 'Ann' }]);
    await store.close();
  },
);

test('while a write waits for a lock, reads are answered, and it goes through once the lock is gone', async () => {
  const folder = tempFolder();
  const store = await openSqlite(folder, 60_000);
  await store.guests.add({ id: 'ann', name: 'Ann' }, 'hash', 0);
  const other = outsider(folder);
  other.exec('begin immediate');
  const renamed = store.guests.rename({ id: 'ann', name: 'Anne' });
  await new Promise(setImmediate);
  expect(await store.guests.named('ann')).toEqual({ name: 'Ann' });
  other.exec('rollback');
  await renamed;
  expect(other.prepare('select name from guests').all()).toEqual([{ name: 'Anne' }]);
  await store.close();
});
