import { expect, test, vi } from 'vitest';
import { readCall } from '../src/command/readCall.ts';
import { faultReporter, readable } from '../src/platform/log.ts';
import { openSqlite } from '../src/store/index.ts';
import { manualClock, tempFolder, testServer } from './testServer.ts';

test('a flag comes before its variable, and an empty value counts as none', () => {
  const { settings } = readCall(['--port=81', '--limits', 'botMatches=5, chatPerGuest=1'], {
    PORT: '80',
    HOST: '',
    ORIGINS: 'https://a.example/game/',
  });
  expect(settings).toMatchObject({
    PORT: 81,
    HOST: 'localhost',
    ORIGINS: ['https://a.example'],
    LIMITS: { botMatches: 5, chatPerGuest: 1 },
  });
});

test.each([
  [['--port', '65536'], {}, '--port (PORT) must be a number'],
  [[], { TRUST_PROXY: 'true' }, 'TRUST_PROXY must be a number'],
  [[], { ORIGINS: 'a.example' }, 'ORIGINS must list addresses'],
  [[], { LIMITS: 'constructor=1' }, 'LIMITS must list name=number'],
  [[], { LOG_LEVEL: 'loud' }, 'LOG_LEVEL must be one of'],
  [
    [],
    { DATABASE_URL: 'mysql://me:secret@db/game' },
    /^DATABASE_URL must begin with postgres:\/\/ or postgresql:\/\/\.$/,
  ],
  [['--port'], {}, '--port'],
  [['restore'], {}, 'no command "restore"'],
  [['backup'], {}, 'one file name'],
])('a wrong call is refused by name (%#)', (args, env, message) => {
  expect(() => readCall(args, env)).toThrow(message);
});

test('a fault is logged without the row that caused it, and its repeats are counted', async () => {
  const [log, clock] = [{ error: vi.fn() }, manualClock()];
  const report = faultReporter(log, clock);
  const fault = Object.assign(new Error('no room'), { detail: 'Failing row contains a seed' });
  for (let count = 0; count < 5; count++) report(fault);
  await clock.advance(10_000);
  report(fault);
  expect(log.error.mock.calls).toEqual([
    [{ stack: fault.stack }, 'no room'],
    [{ stack: fault.stack, repeats: 4 }, 'no room'],
  ]);
});

test('on a terminal the log is sentences, which cannot steer it', () => {
  expect(readable('{"level":"info","time":"T","msg":"Ready"}')).toBe('Ready\n');
  expect(readable('{"level":"error","time":"T","msg":"bad \\u001b[2J name"}')).toBe(
    'T ERROR bad ?[2J name\n',
  );
});

test('a node is not ready while its store takes no writes', async () => {
  const server = await testServer();
  const ready = async () => {
    const response = await fetch(`${server.url}/readyz`);
    return [response.status, (await response.json()).cause];
  };
  const beat = vi
    .spyOn(server.store, 'beat')
    .mockRejectedValue(Object.assign(new Error('disk is full'), { code: 'SQLITE_FULL' }));
  await server.clock.advance(5000);
  expect([await ready(), server.faults.splice(0).length]).toEqual([
    [503, 'The database takes no writes (SQLITE_FULL).'],
    1,
  ]);
  beat.mockRestore();
  await server.clock.advance(1000);
  expect(await ready()).toEqual([200, undefined]);
});

test('a store from a newer version is left alone, with the reason', async () => {
  const folder = tempFolder();
  const store = await openSqlite(folder);
  await store.db.insertInto('kysely_migration').values({ name: '999-future', timestamp: '2999' }).execute();
  await store.close();
  await expect(openSqlite(folder)).rejects.toThrow(
    '999-future, which this version of Lairlands does not know',
  );
});
