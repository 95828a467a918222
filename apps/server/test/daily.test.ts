import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { commitmentTo, DAY, HOUR, SECOND, WAITS } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { delveRulesOf, summaryOf } from '@lairlands/core/delve';
import { checkDice } from '@lairlands/core/replay';
import { LIMITS, readMatchFile } from '@lairlands/protocol';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { dailyOf, delveOf, giveUpAfter, playOn, seeds } from './delving.ts';
import { addAccount } from './rating.ts';
import {
  accountAt,
  fresh,
  guestAt,
  PASSWORD,
  post,
  socketOf,
  tableOf,
  tempFolder,
  testServer,
} from './testServer.ts';

async function dailyServer(parts) {
  const server = await testServer({ newSeed: seeds(), ...parts });
  /** To that long after the next midnight. */
  const toMidnight = (ms = 0) => server.pass(DAY - (server.clock.now() % DAY) + ms);
  return { ...server, toMidnight };
}

const accountsAt = (server, ...handles) => Promise.all(handles.map((handle) => accountAt(server, handle)));
const finish = async (client, rooms) => giveUpAfter(await dailyOf(client), rooms);
const codeOf = ({ state }) => state.match;
const boardOf = ({ board }) => board.entries.map(({ match }) => match);

test('each day has its own seed and hero, and the seed is published when it is over', async () => {
  const server = await dailyServer();
  const ada = guestAt(server);
  const days = [];
  for (const _ of HERO_KINDS) {
    days.push(await ada.daily());
    await server.toMidnight(-1);
    expect(await ada.daily()).toEqual({ ...days.at(-1), msLeft: 1 });
    await server.pass(1);
  }
  expect(days[0]).toMatchObject({ day: '1970-01-01', endsAt: DAY, depth: delveRulesOf({}).usualDepth });
  expect(days.map(({ hero }) => hero).sort()).toEqual(HERO_KINDS.toSorted());
  expect(new Set(days.map(({ commitment }) => commitment)).size).toBe(days.length);
  expect(days.slice(1).map(({ yesterday }) => commitmentTo(yesterday.seed))).toEqual(
    days.slice(0, -1).map(({ commitment }) => commitment),
  );

  // A day is settled as it begins, though nobody asks.
  await server.pass(SECOND);
  await server.toMidnight();
  expect((await ada.daily()).yesterday.day).toBe('1970-01-05');
});

test('all runs of a day share its hero, map and offers, and roll their own dice', async () => {
  const server = await dailyServer();
  const ada = guestAt(server);
  const { day, hero, commitment } = await ada.daily();
  const table = await tableOf(ada, (await ada.beginDaily()).match);
  expect(table.state.view.options.daily).toEqual({ day, hero, commitment });
  const other = HERO_KINDS.find((kind) => kind !== hero);
  expect((await table.pick({ hero: other, name: 'Ada' })).code).toBe('notTheDaysHero');

  const tables = [await dailyOf(ada), await dailyOf(guestAt(server))];
  for (const each of tables) {
    await each.order({ type: 'enter', lane: 0 });
    await playOn(each, ({ stage }) => stage.type === 'spoils');
  }
  const [one, two] = tables.map(({ state }) => state);
  const rolls = ({ chronicle }) => chronicle.filter(({ type }) => type === 'rolled');
  expect(two.view.game).toMatchObject({ map: one.view.game.map, stage: one.view.game.stage });
  expect(rolls(two)).not.toEqual(rolls(one));
});

test('no request can make a daily, or choose its secret', async () => {
  const server = await dailyServer();
  const ada = guestAt(server);
  const { day, hero, commitment } = await ada.daily();
  const asked = { mode: 'delve', secret: 'ab', options: { daily: { day, hero, commitment } } };
  const { match } = (await server.store.log.lastSnapshot((await ada.createMatch(asked)).match, 0)) ?? {};
  expect([match.secret, match.options.daily]).toEqual([undefined, undefined]);
  const { secret, options } = asked;
  for (const part of [{ secret }, { options }])
    expect((await ada.createMatch({ mode: 'delve', rules: 1, ...part })).code).toBe('badMessage');
  expect((await (await socketOf(server, ada)).ask('seek', asked)).code).toBe('badMessage');
  expect((await post(server, 'daily', {})).status).toBe(401);
});

test('a guest has one run a day, and another only for one that ended before its pick', async () => {
  const server = await dailyServer();
  const ada = guestAt(server);
  const begin = async () => {
    const answers = await Promise.all(Array.from({ length: 5 }, () => ada.beginDaily()));
    expect(answers).toEqual(Array(5).fill({ ok: true, match: answers[0].match }));
    return answers[0].match;
  };
  const codes = new Set();
  for (let count = 0; count < 2; count++) {
    const match = await begin();
    codes.add(match);
    await (await tableOf(ada, match)).send({ type: 'cancel' });
    expect((await ada.daily()).run).toBeUndefined();
  }
  const match = await begin();
  expect(codes.add(match).size).toBe(3);

  const table = await dailyOf(ada);
  expect((await table.send({ type: 'cancel' })).code).toBe('alreadyStarted');
  expect((await ada.daily()).run).toEqual({ match, finished: false });
  await giveUpAfter(table);
  expect((await table.send({ type: 'offerRematch' })).code).toBe('noOpponent');
  expect(await begin()).toBe(match);
  await server.toMidnight();
  expect(await begin()).not.toBe(match);
});

test('until midnight a run is shown only to its player and to finishers, and its seed to nobody', async () => {
  const webRoot = tempFolder();
  writeFileSync(join(webRoot, 'index.html'), '<head></head>');
  const server = await dailyServer({ webRoot });
  const [ada, bob, stranger] = [guestAt(server), guestAt(server), guestAt(server)];
  const sent = [];
  const sockets = new Map();
  for (const client of [ada, bob, stranger]) sockets.set(client, await socketOf(server, client));
  const table = await dailyOf(ada);
  const match = codeOf(table);
  const doors = async (client) => {
    const { ask } = sockets.get(client);
    const answers = [
      await ask('watch', { match, as: 'spectator' }),
      await ask('legal', { match }),
      await ask('say', { match, id: 'one', text: 'Go left' }),
      await client.past(match),
      await client.file(match),
    ];
    sent.push(answers, await client.daily(), await client.lobby(), await client.delves());
    return answers.map(({ code }) => code ?? 'ok').join(' ');
  };
  const preview = async (code) => (await fetch(`${server.url}/m/${code}`)).text();
  const shut = 'dailyUnplayed dailyUnplayed notWatching dailyUnplayed dailyUnplayed';

  // Neither a run that was called off nor one under way is finished.
  await (await tableOf(stranger, (await stranger.beginDaily()).match)).send({ type: 'cancel' });
  const bobs = await dailyOf(bob);
  expect([await doors(ada), await doors(bob), await doors(stranger)]).toEqual([
    'ok ok ok ok matchGoesOn',
    shut,
    shut,
  ]);
  expect((await fetch(`${server.url}/api/matches/${match}/past`)).status).toBe(403);
  expect([(await stranger.lobby()).live.rows, (await ada.lobby()).mine.rows]).toMatchObject([
    [],
    [{ match }],
  ]);
  expect(await preview(match)).toBe(await preview('22222222'));
  expect(await preview(codeOf(await delveOf(bob)))).toContain('content="Delve: ');

  await giveUpAfter(bobs);
  expect(await doors(bob)).toBe('ok ok ok ok matchGoesOn');
  await giveUpAfter(table, 1);
  await server.toMidnight(-1);
  const sealed = 'ok ok ok ok dailySealed';
  expect([await doors(ada), await doors(bob), await doors(stranger)]).toEqual([sealed, sealed, shut]);
  const beforeMidnight = JSON.stringify([sent, table.state, [...sockets.values()].map(({ heard }) => heard)]);

  await server.pass(1);
  const { seed, commitment } = (await stranger.daily()).yesterday;
  expect([beforeMidnight.includes(commitment), beforeMidnight.includes(seed)]).toEqual([true, false]);
  expect(await doors(stranger)).toBe('ok ok ok ok ok');
  expect(await preview(match)).toContain('content="Delve: ');

  const { file } = readMatchFile(JSON.stringify((await stranger.file(match)).file));
  const verdictOf = (opening, secretCommitment) =>
    checkDice({ ...file, opening: { ...file.opening, ...opening } }, { secretCommitment }).verdict;
  expect([file.opening.secret, verdictOf({}, commitment)]).toEqual([seed, 'fair']);
  expect([
    verdictOf({ secret: 'ab' }),
    verdictOf({ secret: undefined }),
    verdictOf({ options: { depth: file.opening.options.depth } }),
    verdictOf({}, commitmentTo('ab')),
  ]).toEqual(Array(4).fill('wrongSecret'));
});

test('the board ranks accounts by score and then by time, without hinted runs, and takes a guest who claims a handle', async () => {
  const server = await dailyServer();
  const [early, late, best, helped] = [
    ...(await accountsAt(server, 'Early', 'Late')),
    guestAt(server),
    await accountAt(server, 'Helped'),
  ];
  const slow = await dailyOf(late);
  const first = await finish(early);
  await server.pass(SECOND);
  await giveUpAfter(slow);
  const top = await finish(best, 1);
  const hinted = await dailyOf(helped);
  await hinted.order({ type: 'hint' });
  await giveUpAfter(hinted, 1);
  const asGuest = await best.daily();
  expect([boardOf(asGuest), asGuest.run.rank, asGuest.run.wouldRank]).toEqual([
    [first, slow].map(codeOf),
    undefined,
    1,
  ]);
  await best.account.claim('Grace', PASSWORD);

  const today = await late.daily();
  const { score, rooms, rounds } = summaryOf(top.state.view.game);
  expect(boardOf(today)).toEqual([top, first, slow].map(codeOf));
  expect(today.board.entries[0]).toEqual({
    rank: 1,
    name: 'Grace',
    match: codeOf(top),
    score,
    rooms,
    rounds,
    won: false,
  });
  expect(today).toMatchObject({ board: { total: 3, entries: [{}, {}, { own: true }] }, run: { rank: 3 } });
  expect(await helped.daily()).toMatchObject({ run: { unranked: 'hinted' }, streak: { current: 1 } });
});

test('an account below the last row is told its rank, and fewer rounds break a tie', async () => {
  const server = await dailyServer();
  const ada = await accountAt(server, 'Ada');
  const { rounds, score } = summaryOf((await finish(ada, 1)).state.view.game);
  const others = Array.from({ length: LIMITS.boardRows + 5 }, (_, index) => ({
    guest_id: `guest${index}`,
    match_id: `MATCH${index}`,
    day: 0,
    status: 'ranked',
    rooms: 1,
    won: 0,
    score: index < LIMITS.boardRows - 1 ? score + 1 : score,
    // The later ones, by their time, are the quicker.
    rounds: index < LIMITS.boardRows + 2 ? rounds - 1 : rounds + 1,
    at: index < LIMITS.boardRows + 2 ? DAY - 1 : 0,
  }));
  for (const { guest_id } of others) await addAccount(server, guest_id);
  await server.store.db.insertInto('daily_runs').values(others).execute();
  const { board, run } = await ada.daily();
  expect([board.entries.length, board.total, run.rank]).toEqual([0, 6, 3].map((n) => LIMITS.boardRows + n));
  expect(board.entries.at(-1)).toMatchObject({ score, rounds: rounds - 1 });
});

test('a run plays on through midnight, is on its own day’s board for an hour, and later keeps the streak', async () => {
  const server = await dailyServer();
  const [ada, bob] = await accountsAt(server, 'Ada', 'Bob');
  await server.toMidnight(-SECOND);
  const [prompt, slow] = [await dailyOf(ada), await dailyOf(bob)];
  for (const table of [prompt, slow]) await table.order({ type: 'enter', lane: 0 });
  await playOn(prompt, ({ stage }) => stage.type === 'spoils');
  const { view } = slow.state;

  await server.toMidnight(HOUR - 1);
  expect((await fresh(slow)).view).toEqual(view);
  await playOn(slow, ({ stage }) => stage.type === 'spoils');
  expect(slow.state.view.game.stage).toEqual(prompt.state.view.game.stage);
  await giveUpAfter(prompt);
  const todays = await finish(bob);
  expect(await bob.daily()).toMatchObject({
    streak: { current: 1 },
    yesterday: { run: { finished: false } },
  });
  await server.pass(1);
  await giveUpAfter(slow);

  const today = await bob.daily();
  expect([boardOf(today.yesterday), boardOf(today)]).toEqual([[codeOf(prompt)], [codeOf(todays)]]);
  expect(today).toMatchObject({ streak: { current: 2, best: 2 }, yesterday: { run: { unranked: 'late' } } });
  expect((await ada.daily()).run).toBeUndefined();
});

test('a streak ends with a day that is missed, and a run left to expire does not keep it', async () => {
  const server = await dailyServer();
  const ada = guestAt(server);
  const streaks = [];
  for (const play of [finish, finish, dailyOf, finish, (client) => client.beginDaily()]) {
    await play(ada);
    await server.toMidnight();
    streaks.push((await ada.daily()).streak.current);
  }
  expect(streaks).toEqual([1, 2, 0, 1, 0]);
  await server.pass(WAITS.pick + delveRulesOf({}).clock.abandonedAfter);
  expect((await ada.lobby()).mine.rows).toEqual([]);
  expect((await ada.daily()).streak).toEqual({ current: 0, best: 2 });
});

test('merged guests have one streak, and of their runs of a day only the first to end counts', async () => {
  const server = await dailyServer();
  const [ada, phone, tablet] = [guestAt(server), guestAt(server), guestAt(server)];
  for (const client of [ada, phone]) {
    await finish(client);
    await server.toMidnight();
  }
  const unfinished = codeOf(await dailyOf(ada));
  const first = await finish(phone);
  await server.pass(SECOND);
  await finish(tablet, 1);
  expect((await tablet.daily()).run.wouldRank).toBe(1);

  await tablet.move((await phone.linkDevice()).secret);
  await phone.move((await ada.linkDevice()).secret);
  await server.pass(SECOND);
  await giveUpAfter(await tableOf(guestAt(server, (await ada.greet()).token), unfinished), 1);
  for (const client of [ada, phone, tablet]) {
    expect(await client.beginDaily()).toEqual({ ok: true, match: codeOf(first) });
    expect(await client.daily()).toMatchObject({
      run: { match: codeOf(first), wouldRank: 1 },
      streak: { current: 3, best: 3 },
    });
  }
  await ada.account.claim('Ada', PASSWORD);
  expect((await ada.daily()).board).toMatchObject({ total: 1, entries: [{ name: 'Ada', own: true }] });
});

test('a run’s end and all that follows from it are saved together or not at all', async () => {
  const server = await dailyServer();
  const ada = guestAt(server);
  const table = await dailyOf(ada);
  const rename = (from, to) => sql.raw(`alter table ${from} rename to ${to}`).execute(server.store.db);
  // The best is the last thing to be written.
  await rename('delve_bests', 'away');
  expect((await table.order({ type: 'giveUp' })).code).toBe('notSaved');
  server.faults.length = 0;
  await rename('away', 'delve_bests');
  expect((await fresh(table)).view.outcome).toBeUndefined();
  expect(await ada.daily()).toMatchObject({ run: { finished: false }, streak: { best: 0 } });

  await giveUpAfter(table);
  const saved = await ada.daily();
  expect([saved.run.wouldRank, (await ada.delves()).bests.length]).toEqual([1, 1]);
  // A step after the end counts nothing again.
  await server.toMidnight(2 * HOUR);
  await ada.createMatch({ mode: 'delve', listed: false, after: codeOf(table) });
  await table.until(({ view }) => view.next);
  expect((await ada.daily()).yesterday.run).toEqual(saved.run);
});
