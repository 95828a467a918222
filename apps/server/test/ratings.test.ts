import { DAY, MINUTE } from '@lairlands/core';
import { LIMITS, RATINGS } from '@lairlands/protocol';
import rate from 'glicko2-lite';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { dailyOf, giveUpAfter } from './delving.ts';
import { addAccount, beat, begin, idOf, setRating } from './rating.ts';
import { accountAt, fresh, guestAt, tableOf, testServer } from './testServer.ts';

const FRESH = { rating: 1500, deviation: 350, matches: 0, provisional: true };
const [WON, LOST] = [1, 0].map((score) => rate(1500, 350, 0.06, [[1500, 350, score]]));
const as = ({ rating, rd }) => ({ rating, deviation: rd });

/** As a stranger, who is not even a guest. */
const get = ({ url }, path) => fetch(`${url}/api/${path}`);
const read = async (server, path) => (await get(server, path)).json();
const duelRating = async (server, handle) => (await read(server, `players/${handle}`)).ratings.duel;

async function club(...handles) {
  const server = await testServer();
  return [server, ...(await Promise.all(handles.map((handle) => accountAt(server, handle))))];
}

test('a stranger reads a profile in any letter case, and is told when there is none', async () => {
  const [server] = await club('Zoë');
  for (const typed of ['Zoë', 'ZOË', '@zoe\u0308 '])
    expect(await read(server, `players/${encodeURIComponent(typed)}`)).toMatchObject({
      ok: true,
      handle: 'Zoë',
      ratings: { duel: FRESH, conquest: FRESH },
      recent: [],
    });
  const { name } = await guestAt(server).greet();
  for (const typed of ['nobody', name, 'a\0b', 'x'.repeat(500)]) {
    const response = await get(server, `players/${encodeURIComponent(typed)}`);
    expect([response.status, (await response.json()).code]).toEqual([404, 'unknownPlayer']);
  }
  expect((await read(server, 'leaders/hunt')).message).toMatch(/mode.*duel.*conquest/);
  expect((await read(server, 'matches/NOTHING0/ratings')).code).toBe('unknownMatch');
});

test('a rated match moves both ratings of its mode as the library says, and tells what it did', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const [, table] = await begin(ada, bob);
  const { match } = table.state;
  expect((await ada.ratings.ofMatch(match)).seats).toEqual(
    [0, 1].map((seat) => ({ seat, before: { ...FRESH, toGo: 7 } })),
  );
  await table.send({ type: 'resign' });
  expect((await read(server, 'players/ada')).ratings).toMatchObject({
    duel: { ...as(WON), matches: 1 },
    conquest: FRESH,
  });
  expect(await duelRating(server, 'bob')).toMatchObject(as(LOST));

  await beat(bob, ada);
  const second = rate(LOST.rating, LOST.rd, LOST.vol, [[WON.rating, WON.rd, 1]]);
  expect((await read(server, 'players/bob')).records.duel.history).toMatchObject([as(LOST), as(second)]);
  expect((await read(server, `matches/${match}/ratings`)).seats).toMatchObject([
    { before: FRESH, after: as(WON) },
    { before: FRESH, after: as(LOST) },
  ]);
});

test('a draw and a forfeit on time count', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  for (const table of await begin(ada, bob, { mode: 'conquest' })) await table.send({ type: 'offerDraw' });
  expect((await read(server, 'players/ada')).ratings.conquest).toMatchObject({
    ...as(rate(1500, 350, 0.06, [[1500, 350, 0.5]])),
    matches: 1,
  });

  const [table] = await begin(ada, bob);
  while (!(await fresh(table)).view.outcome) await server.pass(10 * MINUTE);
  const { reason, winner } = table.state.view.outcome;
  expect(reason).toBe('outOfTime');
  expect(await duelRating(server, ['ada', 'bob'][winner])).toMatchObject(as(WON));
});

test('a casual match, one called off, and one against a deleted account move nothing', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const casual = await beat(ada, bob, { rated: false });
  expect((await ada.ratings.ofMatch(casual)).code).toBe('notRatable');
  expect(await (await begin(ada, bob))[0].send({ type: 'cancel' })).toMatchObject({ ok: true });

  const [table] = await begin(ada, bob);
  await server.store.db
    .deleteFrom('accounts')
    .where('guest_id', '=', await idOf(server, 'bob'))
    .execute();
  expect(await table.send({ type: 'resign' })).toMatchObject({ ok: true });
  expect(await duelRating(server, 'ada')).toMatchObject(FRESH);
  expect((await ada.ratings.ofMatch(table.state.match)).seats).toMatchObject([{ seat: 0 }]);
});

test('a rating is saved with its result or not at all, and a later step does not move it again', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const [, table] = await begin(ada, bob);
  const rename = (from, to) => sql.raw(`alter table ${from} rename to ${to}`).execute(server.store.db);
  await rename('rated_results', 'away');
  expect((await table.send({ type: 'resign' })).code).toBe('notSaved');
  server.faults.length = 0;
  await rename('away', 'rated_results');
  expect([(await fresh(table)).view.outcome, await duelRating(server, 'ada')]).toMatchObject([
    undefined,
    FRESH,
  ]);

  await table.send({ type: 'resign' });
  expect(await table.send({ type: 'offerRematch' })).toMatchObject({ ok: true });
  expect(await duelRating(server, 'ada')).toMatchObject({ ...as(WON), matches: 1 });
});

test('matches of one player that end at once, on one node or two, each build on the last', async () => {
  const [server, ada] = await club('Ada');
  const other = await testServer({ folder: server.folder, clock: server.clock });
  const tables = [];
  for (const [index, node] of [server, server, server, other, other].entries())
    tables.push((await begin(ada, await accountAt(node, `Rival${index}`)))[1]);
  const answers = await Promise.all(tables.map((table) => table.send({ type: 'resign' })));
  expect(answers).toMatchObject(tables.map(() => ({ ok: true })));

  const expected = [WON];
  for (let last = WON; expected.length < tables.length; expected.push(last))
    last = rate(last.rating, last.rd, last.vol, [[1500, 350, 1]]);
  expect((await read(server, 'players/ada')).records.duel.history).toMatchObject(expected.map(as));
});

test('an idle rating grows unsure, and the next match starts from that', async () => {
  const [server, ada, bob, cy] = await club('Ada', 'Bob', 'Cy');
  await beat(ada, bob);
  await server.pass(20 * DAY);
  const { rating, deviation } = await duelRating(server, 'ada');
  expect(rating).toBe(WON.rating);
  expect(deviation).toBeCloseTo(Math.hypot(WON.rd, Math.sqrt(20) * 173.7178 * WON.vol));
  await beat(ada, cy);
  expect(await duelRating(server, 'ada')).toMatchObject(
    as(rate(rating, deviation, WON.vol, [[1500, 350, 1]])),
  );
});

test('a profile has results by hero and faction, the asker’s own score, and only public matches', async () => {
  const [server, ada, bob, cy] = await club('Ada', 'Bob', 'Cy');
  const guest = guestAt(server);
  const rated = await beat(ada, bob, {}, [{ hero: 'thief' }]);
  const hidden = await beat(bob, ada, { listed: false });
  await beat(ada, bob, { listed: false });
  await server.pass(1);
  const casual = await beat(ada, guest, { mode: 'conquest', rated: false }, [{ faction: 'romans' }]);
  await guest.rename('Wren');

  const { records, recent } = await read(server, 'players/ada');
  expect(records.duel.heroes).toEqual([
    { kind: 'warrior', won: 1, lost: 1, drawn: 0 },
    { kind: 'thief', won: 1, lost: 0, drawn: 0 },
  ]);
  expect([records.duel.factions, records.conquest.factions]).toEqual([
    [],
    [{ kind: 'romans', won: 1, lost: 0, drawn: 0 }],
  ]);
  expect(recent.map(({ match, rival, rated }) => ({ match, rival, rated }))).toEqual([
    { match: casual, rival: { name: 'Wren' } },
    { match: rated, rival: { name: 'Bob', account: true }, rated: { before: 1500, after: WON.rating } },
  ]);

  const answers = await Promise.all([bob, guest, cy, ada].map((each) => each.ratings.profile('ada')));
  expect(
    answers.map(({ own, records }) => [own, records.duel.yourScore, records.conquest.yourScore]),
  ).toEqual([
    [undefined, { won: 1, lost: 2, drawn: 0 }, undefined],
    [undefined, undefined, { won: 0, lost: 1, drawn: 0 }],
    [undefined, undefined, undefined],
    [true, undefined, undefined],
  ]);
  for (const secret of [hidden, await idOf(server, 'ada'), await idOf(server, 'bob')])
    expect(JSON.stringify(answers)).not.toContain(secret);
});

test('a profile names a bot as one, and its history has only the latest matches', async () => {
  const [server, ada] = await club('Ada');
  const { match } = await ada.createMatch({ mode: 'duel', rules: 2, listed: true, bots: ['squire'] });
  const table = await tableOf(ada, match);
  await table.pick({ hero: 'thief', name: 'Ada' });
  while (!(await fresh(table)).view.game) await server.pass(2000);
  await table.send({ type: 'resign' });
  const guest_id = await idOf(server, 'ada');
  const rows = Array.from({ length: RATINGS.historyLength + 5 }, (_, number) => ({
    ...{ guest_id, match_id: `M${number}`, mode: 'duel', number, at: 0 },
    ...{ rating_before: 0, deviation_before: 0, rating: number, deviation: 60 },
  }));
  await server.store.db.insertInto('rated_results').values(rows).execute();
  const { recent, records } = await read(server, 'players/ada');
  expect(recent).toMatchObject([{ match, verdict: 'lost', rival: { bot: true } }]);
  expect(records.duel.history.map(({ rating }) => rating)).toEqual(rows.slice(5).map(({ rating }) => rating));
});

test('a rating joins the board once it has settled, and leaves it after long idling', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  const draw = async () => {
    for (const table of await begin(ada, bob)) await table.send({ type: 'offerDraw' });
  };
  for (let { toGo } = await duelRating(server, 'ada'); toGo > 1; toGo--) await draw();
  expect(await ada.ratings.leaders('duel')).toMatchObject({ total: 0, own: { provisional: true, toGo: 1 } });
  await draw();

  const { entries, own } = await ada.ratings.leaders('duel');
  expect(entries.map(({ handle }) => handle).sort()).toEqual(['Ada', 'Bob']);
  expect(entries.filter((entry) => entry.own)).toMatchObject([{ handle: 'Ada', rank: own.rank, matches: 7 }]);
  for (const board of [await read(server, 'leaders/Duel'), await guestAt(server).ratings.leaders('duel')])
    expect(board).toEqual({ ok: true, total: 2, entries: entries.map(({ own: _, ...entry }) => entry) });
  expect((await read(server, 'leaders/conquest')).total).toBe(0);

  await server.pass(200 * DAY);
  expect(await ada.ratings.leaders('duel')).toMatchObject({ total: 0, own: { provisional: true } });
});

test('a board has its best first, and tells one below its last row their rank', async () => {
  const [server, ada] = await club('Ada');
  await setRating(server, 'ada', 1001.5);
  for (let index = 0; index < LIMITS.boardRows + 3; index++) {
    await addAccount(server, `Player${index}`);
    await setRating(server, `Player${index}`, 1000 + index);
  }
  const { entries, total, own } = await ada.ratings.leaders('duel');
  expect([entries.length, own.rank, total]).toEqual([0, 2, 4].map((more) => LIMITS.boardRows + more));
  expect(entries[0]).toMatchObject({ rank: 1, handle: `Player${LIMITS.boardRows + 2}` });
});

test('a ban, but not a silence, keeps an account off every board while it lasts', async () => {
  const [server, ada, bob] = await club('Ada', 'Bob');
  await setRating(server, 'ada', 1700);
  await setRating(server, 'bob', 1600);
  await giveUpAfter(await dailyOf(ada));
  const sanction = {
    guest_id: await idOf(server, 'ada'),
    until: server.clock.now() + MINUTE,
    reason: '',
    network_until: 0,
  };
  const seen = async () => [(await bob.ratings.leaders('duel')).own.rank, (await bob.daily()).board.total];
  await server.store.sanctions.impose({ ...sanction, kind: 'silence' });
  expect(await seen()).toEqual([2, 1]);
  await server.store.sanctions.impose({ ...sanction, kind: 'ban' });
  expect([...(await seen()), (await duelRating(server, 'ada')).rank]).toEqual([1, 0, undefined]);
  await server.pass(MINUTE);
  expect(await seen()).toEqual([2, 1]);
});
