import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gameOf } from '@lairlands/core';
import { checkDice, replayOf } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import Database from 'libsql';
import { expect, test } from 'vitest';
import { openSqlite } from '../src/store/index.ts';
import { fresh, guestAt, tableOf, tempFolder, testServer } from './testServer.ts';
import { fillStore } from './testStore.ts';

// These files were written by release 1. They never change: a later format adds a folder of its own.
const fixture = (name) => new URL(`formats/1/${name}`, import.meta.url);
const { tokens, finished, live } = JSON.parse(readFileSync(fixture('contents.json'), 'utf8'));
const MODES = ['hunt', 'duel', 'conquest'];

async function serverOnFixture() {
  const folder = tempFolder();
  await fillStore(folder, readFileSync(fixture('lairlands.db')));
  const server = await testServer({ folder });
  // Years later: no deadline may have run meanwhile.
  await server.clock.advance(1e11);
  return server;
}

test.each(MODES)(
  'a %s file of format 1 opens, replays to its end, and is what the store still exports',
  async (mode) => {
    const { file } = readMatchFile(readFileSync(fixture(`${mode}.json`), 'utf8'));
    const { moments, events } = replayOf(file, 'spectator');
    expect(moments.at(-1).view.outcome).toEqual(finished[mode].outcome);
    expect(checkDice(file).verdict).toBe('fair');

    const stranger = guestAt(await serverOnFixture());
    expect((await stranger.file(finished[mode].match)).file).toEqual(file);
    expect((await tableOf(stranger, finished[mode].match)).state.chronicle).toEqual(events);
  },
);

test.each(MODES)(
  'a live %s in a store of format 1 stands where it stood, and is played to its end',
  async (mode) => {
    const server = await serverOnFixture();
    const { match, standing, seats } = live[mode];
    const tables = await Promise.all(
      tokens.slice(0, seats).map((token) => tableOf(guestAt(server, token), match)),
    );
    expect(gameOf({ mode }).standing(tables[0].state.view.game)).toEqual(standing);
    while (!(await fresh(tables[0])).view.outcome) {
      const mover = tables[0].state.view.place ? tables[0] : tables[1];
      expect(await mover.order(gameOf({ mode }).pass((await fresh(mover)).view.game))).toMatchObject({
        ok: true,
      });
    }
    expect(checkDice((await guestAt(server).file(match)).file).verdict).toBe('fair');
  },
);

test('its guests keep their names, records and chat', async () => {
  const guest = guestAt(await serverOnFixture(), tokens[0]);
  expect([(await guest.greet()).name, (await guest.pastMatches()).rows.length]).toEqual(['Zoë 🐉', 3]);
  expect((await tableOf(guest, finished.duel.match)).state.chat).toMatchObject([
    { name: 'Zoë 🐉', text: 'Good luck, 李雷' },
  ]);
});

test('its records are totalled from the matches that they had', async () => {
  const folder = tempFolder();
  copyFileSync(fixture('lairlands.db'), join(folder, 'lairlands.db'));
  const released = new Database(join(folder, 'lairlands.db'));
  const add = released.prepare(
    "insert into seats values ('ann', ?, 0, 'hunt', ?, ?, 'fled', 'thief', 'ogre', null)",
  );
  for (const [at, verdict] of ['won', 'lost', 'won', 'won', 'won', 'fled', 'won', 'won'].entries())
    add.run([`MATCH${9 - at}`, at, verdict]);
  released.close();
  const store = await openSqlite(folder);
  expect(await store.records.record(['ann'], ['hunt'])).toEqual({
    tallies: [{ mode: 'hunt', hero: 'thief', foe: 'ogre', won: 6, lost: 1, drawn: 0, fled: 1 }],
    streaks: { hunt: { current: 2, best: 3 } },
  });
  await store.close();
});
