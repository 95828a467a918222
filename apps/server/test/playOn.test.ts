import { think } from '@lairlands/bots';
import { checkDice, replayOf } from '@lairlands/core/replay';
import { readMatchFile } from '@lairlands/protocol';
import { sql } from 'kysely';
import { expect, test, vi } from 'vitest';
import { briskClock } from './briskClock.ts';
import {
  accountAt,
  finishHunt,
  fresh,
  guestAt,
  huntOf,
  PASSWORD,
  post,
  tableOf,
  testServer,
} from './testServer.ts';

const ASKED = { turn: 9, seat: 1, bot: 'squire' };
const NONCE = 'ab'.repeat(16);
const plain = (value) => JSON.parse(JSON.stringify(value));

/** A Conquest under fog between two people who play like Knights, as turn `turns + 1` begins. */
async function played(blue, red, turns, rules = 2) {
  const { match } = await blue.createMatch({ mode: 'conquest', rules, options: { size: 11, fog: true } });
  const tables = [await tableOf(blue, match), await tableOf(red, match)];
  await tables[1].join();
  await tables[0].pick({ faction: 'greeks', hero: 'thief', name: 'Hyrule' }, NONCE);
  await tables[1].pick({ faction: 'romans', hero: 'warrior', name: 'Gerudo' }, NONCE);
  for (;;) {
    await Promise.all(tables.map(fresh));
    const table = tables.find(({ state }) => state.view.place);
    const { game: view, place } = table.state.view;
    if (place.turn > turns) return { match, tables };
    const [first, ...rest] = think({ mode: 'conquest', level: 'knight', view, seed: 'any' });
    expect(await table.order(first)).toMatchObject({ ok: true });
    // What the fog hid may spoil the rest of a plan.
    for (const order of rest) if (!(await table.order(order)).ok) break;
  }
}

async function finished(blue, red, turns, rules) {
  const source = await played(blue, red, turns, rules);
  await source.tables[0].send({ type: 'resign' });
  return source;
}

async function playOn(client, source, asked = ASKED) {
  const { match } = await client.playOn(source, asked);
  const table = await tableOf(client, match);
  await table.pick({ ...table.state.view.from.picks[asked.seat], name: 'Navi' });
  await table.until(({ view }) => view.game);
  return table;
}

async function playRound(table) {
  const { round } = (await table.until(({ view }) => view.place)).view.game;
  await table.order({ type: 'endTurn' });
  return table.until(({ view }) => view.place && view.game.round > round);
}

test('a match that plays on has the position and each side’s memory, survives a restart, and counts for nothing', async () => {
  let seeds = 0;
  const newSeed = () => (++seeds).toString(16).padStart(64, '0');
  // A bot that played would soon take the capital of a player who only ends turns.
  const parts = { newSeed, think: async () => [{ type: 'endTurn' }] };
  const server = await testServer({ clock: briskClock(), ...parts });
  const [blue, red] = [guestAt(server), guestAt(server)];
  const source = await finished(blue, red, 9);
  const record = await red.record();
  const table = await playOn(red, source.match);
  expect(table.state.view).toMatchObject({ listed: false, clock: 0, from: { turn: 9, round: 5 } });
  expect(table.state.view.players.map(({ bot }) => bot)).toEqual(['squire', undefined]);
  expect(table.state.view.game.seenBy).toBe('red');

  // A spectator has no earlier turn to be shown, so waits for the delay.
  const { match } = table.state;
  const watcher = await tableOf(blue, match);
  await playRound(table);
  expect((await fresh(watcher)).view.game).toBeUndefined();
  expect(JSON.stringify([watcher.state, await blue.past(match)])).not.toMatch(/position|terrain/);
  expect(await watcher.join()).toMatchObject({ code: 'matchFull' });
  expect(await watcher.send({ type: 'resign' })).toMatchObject({ code: 'notSeated' });

  const { token } = await red.greet();
  await server.stop();
  const next = await testServer({ folder: server.folder, clock: briskClock(), ...parts });
  const back = guestAt(next, token);
  const again = await tableOf(back, match);
  expect(again.state.view.game).toEqual(table.state.view.game);
  for (let more = 0; more < 2; more++) await playRound(again);
  await again.order({ type: 'endTurn' });
  await again.until(({ view }) => view.place);
  expect((await tableOf(guestAt(next), match)).state.view.game.round).toBeGreaterThanOrEqual(5);
  await again.send({ type: 'resign' });
  expect(await again.send({ type: 'offerRematch' })).toMatchObject({ code: 'playedOn' });
  expect(await back.record()).toEqual(record);
  expect((await back.pastMatches()).rows.map((row) => row.match)).toEqual([source.match]);

  const { file } = readMatchFile(JSON.stringify((await back.file(match)).file));
  const original = (await back.file(source.match)).file;
  expect(file.version).toBe(2);
  expect(file.opening.seed).not.toBe(original.opening.seed);
  expect(checkDice(file)).toMatchObject({ verdict: 'fair', positionWasSet: true });
  const nameless = ({ game }) =>
    JSON.parse(JSON.stringify(game, (key, value) => (key === 'hero' ? value.kind : value)));
  for (const eyes of [0, 1, 'spectator'])
    expect(nameless(replayOf(file, eyes).moments[0].view)).toEqual(
      nameless(replayOf(original, eyes).moments.find(({ turn }) => turn === 9).view),
    );

  const forged = plain(file);
  forged.opening.from.position.sides.red.gold += 100;
  expect(checkDice(forged)).toMatchObject({ verdict: 'wrongStep' });
  forged.opening.from.picks = 'none';
  expect(readMatchFile(JSON.stringify(forged)).message).toContain('from.picks');
  expect(await back.playOn(match, ASKED)).toMatchObject({ ok: true });
  expect(await back.playOn(match, { ...ASKED, turn: 8 })).toMatchObject({ code: 'unknownTurn' });
});

test('it carries nobody’s name along, and its own player’s can be removed', async () => {
  const server = await testServer({ clock: briskClock() });
  const [zelda, ganon] = [await accountAt(server, 'Zelda'), await accountAt(server, 'Ganon')];
  const source = await finished(zelda, ganon, 2, 1);
  const table = await playOn(ganon, source.match, { turn: 2, seat: 0, bot: 'knight' });
  const { match } = table.state;
  await playRound(table);
  const stored = async () =>
    JSON.stringify((await sql`select * from steps where match_id = ${match}`.execute(server.store.db)).rows);
  expect(await stored()).not.toMatch(new RegExp(`Zelda|Hyrule|Gerudo|${source.match}`));
  expect(await stored()).toMatch(/Ganon.*Navi/);

  await ganon.account.delete(PASSWORD);
  await vi.waitFor(async () => expect(await server.store.erasures.next()).toBeUndefined(), {
    timeout: 60_000,
  });
  expect(await stored()).not.toMatch(/Ganon|Navi/);
  expect(checkDice((await zelda.file(match)).file).verdict).toBe('fair');
});

test('only a turn of a finished Conquest can be played on, by a guest within the limits', async () => {
  const server = await testServer({ limits: { openMatchesPerGuest: 1 } });
  const [blue, red, stranger] = [guestAt(server), guestAt(server), guestAt(server)];
  const { match, tables } = await played(blue, red, 1);
  const asked = { ...ASKED, turn: 1 };
  for (const client of [blue, stranger])
    expect(await client.playOn(match, asked)).toMatchObject({ code: 'matchGoesOn' });
  await tables[0].send({ type: 'resign' });

  const hunt = await huntOf(red);
  await finishHunt(hunt);
  expect(await red.playOn(hunt.state.match, asked)).toMatchObject({ code: 'noPositions' });
  for (const code of ['ZZZZZZ', 'no such thing'])
    expect(await red.playOn(code, asked)).toMatchObject({ code: 'unknownMatch' });
  expect(await red.playOn(match, { ...asked, turn: 3 })).toMatchObject({ code: 'unknownTurn' });
  expect((await post(server, `matches/${match}/play-on`, asked)).status).toBe(401);
  for (const [key, value] of [
    ['turn', 0],
    ['turn', 1.5],
    ['turn', '1'],
    ['seat', 2],
    ['bot', 'king'],
    ['bot', undefined],
    ['position', {}],
    ['rated', true],
  ])
    expect(await red.playOn(match, { ...asked, [key]: value })).toMatchObject({
      code: 'badMessage',
      message: expect.stringContaining(key),
    });

  // Whoever has the code could download the match, so a stranger may.
  const table = await tableOf(stranger, (await stranger.playOn(` ${match.toLowerCase()} `, asked)).match);
  const pick = { faction: 'romans', hero: 'warrior', name: 'Navi' };
  for (const other of [{ faction: 'greeks' }, { hero: 'thief' }])
    expect(await table.pick({ ...pick, ...other })).toMatchObject({ code: 'notThePositionsPick' });
  expect(await (await tableOf(red, table.state.match)).pick(pick)).toMatchObject({ code: 'notSeated' });
  expect(await stranger.playOn(match, asked)).toMatchObject({ code: 'tooManyMatches' });

  // No request can bring a position of its own.
  const { from } = table.state.view;
  expect(await red.createMatch({ mode: 'conquest', rules: 2, from })).toMatchObject({ code: 'badMessage' });
  const ordinary = await tableOf(red, (await red.createMatch({ mode: 'conquest', from })).match);
  expect(ordinary.state.view.from).toBeUndefined();
});
