// Writes a release's fixtures to `test/released/new`. docs/testing.md says how to run it.
// biome-ignore-all lint/suspicious/noImplicitAnyLet: Like the tests, this script has no types.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { Agenda, think } from '@lairlands/bots';
// biome-ignore lint/suspicious/noDeprecatedImports: this runs against the release, which has no other name.
import { GAMES, MINUTE, SECOND } from '@lairlands/core';
import { legalOrders } from '@lairlands/core/conquest';
import { sql } from 'kysely';
import { test } from 'vitest';
import {
  fresh,
  guestAt,
  manualClock,
  post,
  rawSocket,
  tableOf,
  tempFolder,
  testServer,
} from '../testServer.ts';
import { Recorder } from './Recorder.ts';

const FOLDER = new URL('new/', import.meta.url);
const PICKS = [
  { faction: 'greeks', hero: 'warrior', name: 'Ember' },
  { faction: 'romans', hero: 'sorceress', name: 'Quill' },
];
const OTHER_PICKS = [
  { faction: 'aztecs', hero: 'paladin', name: 'Bram' },
  { faction: 'barbarians', hero: 'thief', name: 'Wren' },
];
/** Every watched match has a pulse in this time, whenever its last one was. */
const PULSE_MS = 10 * SECOND;
/** A longer match is loaded from a snapshot. */
const SNAPSHOT_STEPS = 100;

let server;
let recorder;
/** Two players and a spectator. */
let ann;
let bob;
let cat;

const save = (name, bytes) => writeFileSync(new URL(`${name}.gz`, FOLDER), bytes);

async function guest(name, token) {
  const client = guestAt(server, token);
  await new Promise((resolve) => client.onConnection(resolve));
  if (name) await client.rename(name);
  await client.greet();
  return client;
}

/** Matches of the same instant would be listed and counted in the order of their random codes. */
const breakTies = () => recorder.pass(1);

async function create(settings) {
  await breakTies();
  return (await ann.createMatch({ listed: true, ...settings })).match;
}

async function tablesOf(match) {
  return [await tableOf(ann, match), await tableOf(bob, match), await tableOf(cat, match)];
}

async function pickAll(tables, picks = PICKS) {
  for (const [seat, pick] of picks.entries()) await tables[seat].pick(pick, `${seat}a`.repeat(8));
  await recorder.settle();
  return tables;
}

async function begin(settings, picks) {
  const tables = await tablesOf(await create(settings));
  await tables[1].join();
  return pickAll(tables, picks);
}

async function send(table, type) {
  await table.send({ type });
  await recorder.settle();
}

async function leave(tables) {
  await recorder.settle();
  for (const table of tables) table.leave();
  await recorder.settle();
}

async function moverOf(tables) {
  const isUp = ({ view }) => view.place || view.outcome;
  await Promise.race(tables.map((table) => table.until(isUp)));
  return tables.find(({ sight }) => isUp(sight));
}

async function play(tables, choose, isDone = () => false) {
  await breakTies();
  for (;;) {
    const mover = await moverOf(tables);
    const { view } = mover.sight;
    if (view.outcome || isDone(view)) return recorder.settle();
    await mover.order(choose(view));
  }
}

const passing = ({ mode, game }) => GAMES[mode].pass(game);

/** Plays as a bot would, but gives each type of order once as soon as it is legal. */
function likeABot(untried = []) {
  let agenda;
  return ({ mode, game, place }) => {
    const novel = untried.length > 0 && legalOrders(game).findLast(({ type }) => untried.includes(type));
    if (novel) {
      untried.splice(untried.indexOf(novel.type), 1);
      agenda = undefined;
      return novel;
    }
    const planned = agenda?.next(game);
    if (planned) return planned;
    agenda = new Agenda(
      mode,
      game,
      think({ mode, level: 'knight', view: game, seed: JSON.stringify(place) }),
    );
    return agenda.next(game) ?? passing({ mode, game });
  };
}

async function look(client) {
  for (const page of [0, 1]) {
    await client.lobby({ mine: page, open: page, live: page });
    await client.pastMatches(page);
  }
  await client.record();
}

async function hunts() {
  let after;
  for (const [index, hero] of ['warrior', 'sorceress', 'thief', 'paladin', 'warrior', 'warrior'].entries()) {
    after = await create({ mode: 'hunt', options: { classic: index % 2 === 0 }, after });
    const tables = await pickAll([await tableOf(ann, after)], [{ hero, name: 'Ember' }]);
    const [table] = tables;
    const flees = hero === 'thief';
    await table.order({ type: flees ? 'attack' : 'skill' });
    // A hero cannot flee in the middle of a round.
    while (flees && (await table.order({ type: 'flee' })).code === 'midRound')
      await table.order({ type: 'attack' });
    await play(tables, passing);
    await leave(tables);
  }
}

async function quickDuelAndRematch() {
  await recorder.pass(PULSE_MS);
  cat.seek('conquest', () => {})();
  const pairings = [];
  for (const client of [ann, bob]) {
    await recorder.settle();
    pairings.push(new Promise((resolve) => client.seek('duel', resolve)));
  }
  const [{ match }] = await Promise.all(pairings);
  await recorder.settle();
  const tables = await pickAll(await tablesOf(match));
  await tables[0].say('Good luck, 李雷');
  await tables[2].say('Only spectators read this before the end');
  await send(tables[0], 'offerDraw');
  await send(tables[1], 'declineDraw');
  await (await moverOf(tables)).order({ type: 'skill' });
  await play(tables, likeABot());
  await recorder.pass(PULSE_MS);
  await send(tables[0], 'offerRematch');
  await send(tables[1], 'declineRematch');
  await send(tables[1], 'offerRematch');
  await send(tables[0], 'offerRematch');
  const rematch = await pickAll(await tablesOf(tables[0].sight.view.next), OTHER_PICKS);
  await send(rematch[0], 'offerDraw');
  await send(rematch[1], 'offerDraw');
  await leave([...tables, ...rematch]);
}

async function otherEndings() {
  const cancelled = await tableOf(ann, await create({ mode: 'duel' }));
  await send(cancelled, 'cancel');
  await leave([cancelled]);

  const deserted = await begin({ mode: 'conquest', options: { size: 17 } });
  await leave([deserted[1]]);
  await send(deserted[0], 'claim');
  await recorder.pass(3 * MINUTE);
  await send(deserted[0], 'claim');
  await leave(deserted);

  const resigned = await begin({
    mode: 'conquest',
    options: { size: 11, fog: true, spectators: 'afterEnd' },
  });
  await play(resigned, likeABot(), ({ game }) => game.round > 4);
  await cat.past(resigned[0].sight.match);
  await send(resigned[1], 'resign');
  await cat.file(resigned[0].sight.match);
  await leave(resigned);
}

async function refusals(tables) {
  const mover = await moverOf(tables.slice(0, 2));
  const { match, view, viewer } = mover.sight;
  const endTurn = { type: 'order', order: { type: 'endTurn' }, place: view.place };
  await tables[1 - viewer].send(endTurn);
  await mover.send({ ...endTurn, place: { turn: 0, order: 99 } });
  await mover.order({ type: 'disband', unit: 'z99' });
  await mover.order({ type: 'recruit', at: 'f6', kind: 'archer' });
  await mover.order({ type: 'dance' });
  await mover.pick(PICKS[0]);
  for (const type of ['cancel', 'declineDraw', 'offerRematch']) await mover.send({ type });
  await tables[2].join();
  for (const _ of ['first', 'again']) await mover.send(endTurn, 'sent-twice');

  await cat.watch('ZZZZZZZZ');
  await cat.file(match);
  await cat.rename(' ');
  await cat.createMatch({ mode: 'hunt', bots: ['knight'] });
  await cat.createMatch({ mode: 'chess' });
  await post(server, 'guest/move', { secret: 'spent' });
  await post(server, 'matches', { mode: 'hunt' });
  await post(server, 'guest', {}, { origin: 'http://elsewhere.example' });
  for (const path of ['api/nowhere', 'healthz', 'readyz']) await fetch(`${server.url}/${path}`);

  const { token } = await cat.greet();
  await rawSocket(server, { protocol: 0, token });
  await rawSocket(server, { protocol: 1, token: 'unknown' });
  const { ask } = await rawSocket(server, { protocol: 1, token });
  await ask('dance', {});
  await ask('say', { match, id: 'unheard', text: 'Hello' });
  await ask('command', { match, id: 'unseated', command: { type: 'resign' } });
}

async function asBrowser(cookie) {
  await post(server, 'guest', {}, { cookie });
  await fetch(`${server.url}/api/guest/record`, { headers: { cookie } });
  await rawSocket(server, { protocol: 1 }, { cookie });
}

/** Leaves a match at each point where one can stand, and gives their codes. */
async function unfinishedMatches() {
  const fog = await begin({ mode: 'conquest', options: { size: 11, fog: true }, clock: 0 }, OTHER_PICKS);
  await play(fog, likeABot(), ({ game }) => game.round > 3);
  await refusals(fog);
  await play(fog, likeABot(), ({ game, place }) => game.round > 8 && place.order > 1 && game.canUndo);
  await (await moverOf(fog)).order({ type: 'undo' });
  await play(fog, likeABot(), ({ game }) => game.canUndo && !game.fight);
  await fog[1].say('Where are you?');
  await fog[2].say('Behind the hills');

  const lair = await begin({ mode: 'conquest', options: { size: 11 }, clock: 0 });
  await play(lair, likeABot(['disband']), ({ game }) => game.fight && lair[0].sight.seq > SNAPSHOT_STEPS);
  await (await moverOf(lair)).order({ type: 'battle', choice: 'attack' });

  const hunt = await pickAll([await tableOf(ann, await create({ mode: 'hunt' }))], [OTHER_PICKS[0]]);
  await hunt[0].order({ type: 'attack' });
  const duel = await begin({ mode: 'duel' }, OTHER_PICKS);
  await (await moverOf(duel)).order({ type: 'attack' });
  await send(duel[0], 'offerDraw');
  const picks = await begin({ mode: 'duel', listed: false }, [PICKS[0]]);
  const invite = await tablesOf(await create({ mode: 'duel' }));
  const rematch = await begin({ mode: 'duel' });
  await send(rematch[1], 'resign');
  await send(rematch[1], 'offerRematch');

  const all = Object.entries({ fog, lair, hunt, duel, picks, invite, rematch });
  return Object.fromEntries(all.map(([name, [table]]) => [name, table.sight.match]));
}

/** A bot picks at random, so this is stored but not recorded. */
async function botToMove(match) {
  const table = await tableOf(ann, match);
  await table.pick(PICKS[0]);
  await table.until(({ view }) => view.game);
  while ((await fresh(table)).view.place) await table.order(passing(table.sight.view));
}

async function finish(matches) {
  const rematch = await tableOf(ann, matches.rematch);
  await send(rematch, 'offerRematch');
  const invite = await tablesOf(matches.invite);
  await invite[1].join();
  await play(await pickAll(invite), passing);
  await play(await pickAll(await tablesOf(rematch.sight.view.next)), passing);
  for (const name of ['picks', 'duel', 'hunt']) {
    const tables = await tablesOf(matches[name]);
    if (name === 'picks') await tables[1].pick(PICKS[1]);
    await play(tables, passing);
  }
  const fog = await tablesOf(matches.fog);
  await (await moverOf(fog)).order({ type: 'undo' });
  await play(fog, likeABot(), ({ game }) => game.round > 11);
  await play(fog, passing);
  await play(await tablesOf(matches.lair), likeABot(['skill']));
}

test('record', { timeout: 10 * MINUTE }, async () => {
  mkdirSync(FOLDER, { recursive: true });
  server = await testServer();
  recorder = new Recorder(server);
  [ann, bob, cat] = [await guest('Zoë 🐉'), await guest('李雷'), await guest('Cat')];
  const cookie = (await post(server, 'guest', {})).headers.getSetCookie()[0].split(';')[0];
  await asBrowser(cookie);
  await post(server, 'guest/move', { secret: (await bob.linkDevice()).secret, bearer: true });
  const stopLobby = cat.onLobby(() => {});
  await hunts();
  await recorder.pass(PULSE_MS);
  stopLobby();
  await quickDuelAndRematch();
  await otherEndings();
  const matches = await unfinishedMatches();
  await recorder.pass(PULSE_MS);
  for (const client of [ann, bob, cat]) await look(client);
  const { secret } = await ann.linkDevice();
  const botMatches = [
    await create({ mode: 'duel', bots: ['knight'] }),
    await create({ mode: 'conquest', options: { size: 11 }, bots: ['squire'] }),
  ];
  const first = await recorder.stop();
  save('conversation.json', first);

  for (const match of botMatches) await botToMove(match);
  const tokens = await Promise.all([ann, bob, cat].map(async (client) => (await client.greet()).token));
  const { rows } = await sql`select id from matches order by id`.execute(server.store.db);
  const folder = tempFolder();
  await sql`vacuum into ${join(folder, 'lairlands.db')}`.execute(server.store.db);
  save('lairlands.db', gzipSync(readFileSync(join(folder, 'lairlands.db')), { level: 9 }));
  writeFileSync(new URL('contents.json', FOLDER), JSON.stringify({ token: tokens[0], matches, botMatches }));
  for (const client of [ann, bob, cat]) client.close();

  const clock = manualClock();
  await clock.advance(server.clock.now() - clock.now() + MINUTE);
  server = await testServer({ folder, clock });
  recorder = new Recorder(server);
  [ann, bob, cat] = [await guest('', tokens[0]), await guest('', tokens[1]), await guest('', tokens[2])];
  for (const client of [ann, bob, cat]) await look(client);
  for (const { id } of rows) {
    await leave(await tablesOf(id));
    await cat.past(id);
    await cat.file(id);
  }
  await asBrowser(cookie);
  await post(server, 'guest/move', { secret, bearer: true });
  await finish(matches);
  for (const match of Object.values(matches)) {
    await cat.file(match);
    await cat.watch(match);
  }
  for (const client of [ann, bob]) await client.record();
  save('reopened.json', await recorder.stop(String(gunzipSync(first))));
});
