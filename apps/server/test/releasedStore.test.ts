import { gameOf, SECOND } from '@lairlands/core';
import { checkDice, replayOf } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import CONTENTS from './released/1/contents.json';
import { Comparer } from './released/Comparer.ts';
import { readFixture, replay } from './released/replay.ts';
import { fresh, guestAt, manualClock, tableOf, tempFolder, testServer } from './testServer.ts';
import { fillStore } from './testStore.ts';

/** What the released server answered when it was started on the store, and then played its matches out. */
const { botMatches, matches, token } = CONTENTS;
const reopened = JSON.parse(readFixture('1/reopened.json'));

async function serverOnStore() {
  const folder = tempFolder();
  await fillStore(folder, readFixture('1/lairlands.db'));
  const clock = manualClock();
  await clock.advance(reopened.startsAt - clock.now());
  return testServer({ folder, clock });
}

async function verdictOn(client, match) {
  return checkDice((await client.file(match)).file).verdict;
}

test('a store of release 1 opens whole, and its unfinished matches end as they did on that release', async () => {
  const server = await serverOnStore();
  await replay(reopened, server);
  const stranger = guestAt(server);
  for (const [name, match] of Object.entries(matches))
    expect(await verdictOn(stranger, match), name).toBe('fair');
});

test('its finished Conquests are tallied by faction', async () => {
  const { db } = (await serverOnStore()).store;
  const seats = await db.selectFrom('seats').selectAll().where('mode', '=', 'conquest').execute();
  const steps = await db.selectFrom('steps').select(['match_id', 'seat', 'command']).execute();
  const expected = seats
    .filter(({ verdict }) => verdict)
    .map(({ guest_id, match_id, seat, verdict }) => {
      const own = steps.filter((step) => step.match_id === match_id && step.seat === seat);
      const { pick } = own.map(({ command }) => JSON.parse(command)).find(({ type }) => type === 'pick');
      return [guest_id, pick.faction, verdict].join();
    });
  const tallied = (await db.selectFrom('faction_tallies').selectAll().execute()).flatMap((row) =>
    Array(row.matches).fill([row.guest_id, row.faction, row.verdict].join()),
  );
  expect(expected).not.toEqual([]);
  expect(tallied.sort()).toEqual(expected.sort());
});

test('the bots that were to move in it play on to the end', async () => {
  const server = await serverOnStore();
  const guest = guestAt(server, token);
  for (const match of botMatches) {
    const table = await tableOf(guest, match);
    for (let { view } = table.state; !view.outcome; { view } = await fresh(table)) {
      if (!view.place) await server.pass(2 * SECOND);
      // A whole Conquest would take the bot too long.
      else if (view.mode === 'conquest' && view.game.round > 3) await table.send({ type: 'resign' });
      else await table.order(gameOf(view).pass(view.game));
    }
    expect(table.state.view.outcome.reason).toMatch(/^(bouts|resigned)$/);
    expect(await verdictOn(guest, match)).toBe('fair');
  }
});

test('the match files of release 1 open, pass the dice check, and show what its spectators saw', () => {
  const answers = reopened.exchanges.flatMap(({ answer }) => answer ?? []);
  const files = answers.flatMap(({ body }) => (body?.format ? body : []));
  const sights = answers.filter(({ viewer, view }) => viewer === 'spectator' && view.outcome);
  expect(files).not.toEqual([]);
  for (const written of files) {
    const { file } = readMatchFile(JSON.stringify(written));
    const { moments, events } = replayOf(file, 'spectator');
    const { view, chronicle } = sights.findLast(({ match }) => match === file.match);
    const shown = { game: moments.at(-1)?.view.game, chronicle: events };
    expect(new Comparer().differences({ game: view.game, chronicle }, shown, file.match)).toEqual([]);
    expect(checkDice(file).verdict, file.match).toBe('fair');
  }
});
