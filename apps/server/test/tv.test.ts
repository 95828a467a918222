import { think } from '@lairlands/bots';
import { DAY, gameOf, newestRules, SECOND } from '@lairlands/core';
import { describe, expect, test } from 'vitest';
import { THINKING_LIMIT_MS } from '../src/bots/ThinkingQueue.ts';
import { TAKEOVER_MS } from '../src/matches/dueAt.ts';
import { appealOf } from '../src/tv/appeal.ts';
import { KEPT_EXHIBITIONS } from '../src/tv/Exhibitions.ts';
import { GUIDE_MS } from '../src/tv/Guide.ts';
import { LINGER_MS, SEARCH_MS, YIELD_MS } from '../src/tv/Programme.ts';
import { STALLED_MS } from '../src/tv/Scout.ts';
import { CHANNELS_PER_SOCKET } from '../src/tv/Tv.ts';
import { briskClock } from './briskClock.ts';
import { dailyOf, delveOf, seeds } from './delving.ts';
import { duelAt } from './duelling.ts';
import { begin, setRating } from './rating.ts';
import { twoNodes } from './showing.ts';
import { accountAt, conquestAt, guestAt, socketOf, tableOf, testServer } from './testServer.ts';
import { matchesIn, startedAt } from './tourneying.ts';

/** A set that is turned on. Called, it gives what is on. */
async function tvAt(server, channel = {}) {
  const { ask, socket } = await socketOf(server, guestAt(server));
  let { onAir } = await ask('watchTv', channel);
  socket.on('tv', (change) => ({ onAir } = change));
  return Object.assign(() => ask('ping', {}).then(() => onAir), { off: () => ask('unwatchTv', channel) });
}

const guideOf = async ({ url }) => (await fetch(`${url}/api/tv`)).json();
/** Thinks as little as a timeout does, and so soon loses. */
const passes = async ({ mode, view }) => [gameOf({ mode, rules: newestRules(mode) }).pass(view)];

describe('matches of people', () => {
  test('the best is shown to its end and a little longer, and then the next', async () => {
    const server = await testServer();
    const players = [];
    for (const handle of ['Ada', 'Bo', 'Cy', 'Di']) players.push(await accountAt(server, handle));
    await setRating(server, 'Cy', 2400);
    const delve = (await delveOf(guestAt(server))).state.match;
    await duelAt(server);
    const [rated] = await begin(players[0], players[1]);
    const tv = await tvAt(server);
    expect(await tv()).toEqual({ match: rated.state.match, mode: 'duel' });
    expect((await (await tvAt(server, { mode: 'delve' }))()).match).toBe(delve);

    const [masters] = await begin(players[2], players[3]);
    await begin(players[0], players[1]);
    await server.pass(SEARCH_MS);
    await rated.send({ type: 'resign' });
    await server.pass(LINGER_MS - SECOND);
    expect((await tv()).match).toBe(rated.state.match);
    await server.pass(SECOND);
    expect((await tv()).match).toBe(masters.state.match);
    expect(await matchesIn(server)).toHaveLength(5);
  });

  test('people count for more than all else, and each thing else counts', () => {
    const duel = (...guests) => ({
      mode: 'duel',
      players: guests.map((guest) => ({ guest, bot: guest === 'bot' ? 'knight' : undefined })),
    });
    const plain = { match: duel('ada', 'bo'), watching: 0, chance: 0.9 };
    const best = { watching: 1e6, chance: 0.5 };
    expect(appealOf({ ...best, match: duel('ada', 'bot') })).toBeLessThan(appealOf(plain));
    expect(appealOf({ ...best, match: duel('ada', 'ada') })).toBeLessThan(appealOf(plain));
    for (const better of [
      { watching: 3 },
      { chance: 0.4 },
      { rating: 1600 },
      { match: { ...plain.match, rated: true } },
      { match: { ...plain.match, tournament: {} } },
    ])
      expect(appealOf({ ...plain, ...better })).toBeGreaterThan(appealOf(plain));
  });

  test('none is shown that is unlisted, slow, left, embargoed, hidden by fog or stalled', async () => {
    const server = await testServer({ newSeed: seeds(), think: passes });
    await duelAt(server, { listed: false });
    await conquestAt(server, { clock: DAY / SECOND });
    await conquestAt(server, { fog: true });
    await dailyOf(guestAt(server));
    const left = await duelAt(server);
    left.first.table.leave();
    await left.second.table.until(({ away }) => left.first.table.state.viewer in away);
    expect(await guideOf(server)).toEqual({ ok: true });

    const { match } = (await delveOf(guestAt(server))).state;
    const tv = await tvAt(server);
    await server.pass(STALLED_MS.open - SECOND);
    expect((await tv()).match).toBe(match);
    await server.pass(SECOND);
    expect(await tv()).toMatchObject({ exhibition: true });
  });

  test('the guide needs no guest, starts nothing, is cached, and keeps the chance from the players', async () => {
    const server = await testServer();
    expect(await guideOf(server)).toEqual({ ok: true });
    expect(await matchesIn(server)).toEqual([]);
    const { match, first } = await duelAt(server);
    expect(await guideOf(server)).toEqual({ ok: true });
    await server.pass(GUIDE_MS);
    const { chance, ...rest } = await guideOf(server);
    expect(chance).toBeGreaterThan(0);
    expect(rest).toEqual({
      ok: true,
      match,
      mode: 'duel',
      row: (await guestAt(server).lobby()).live.rows[0],
    });
    expect(await first.client.tv.guide()).toEqual(rest);
  });

  test('a tournament’s channel has its matches, listed or not, and no others', async () => {
    const server = await testServer();
    await duelAt(server);
    const { id, pending, begin } = await startedAt(server, 3, { listed: false });
    const aired = [];
    guestAt(server).tv.watch({ tournament: id.toLowerCase() }, (onAir) => aired.push(onAir));
    await expect.poll(() => aired).toEqual([{}]);
    const [board] = await pending();
    const [table] = await begin(board);
    await server.pass(SEARCH_MS);
    await table.send({ type: 'resign' });
    await server.pass(LINGER_MS);
    await expect.poll(() => aired).toEqual([{}, { match: board.match, mode: 'duel' }, {}]);
  });

  test('bad input and a crossed limit get a code and a sentence', async () => {
    const server = await testServer();
    const { id: tournament } = await startedAt(server, 3);
    const { ask } = await socketOf(server, guestAt(server));
    const modes = [undefined, 'hunt', 'duel', 'delve', 'conquest'].slice(0, CHANNELS_PER_SOCKET);
    const answers = [
      [await ask('watchTv', null), 'badMessage'],
      [await ask('watchTv', { mode: 'chess' }), 'badMessage'],
      [await ask('unwatchTv', { tournament: 7 }), 'badMessage'],
      [await ask('watchTv', { tournament: 'main' }), 'unknownTournament'],
      [await ask('watchTv', { tournament: '' }), 'unknownTournament'],
    ];
    for (const mode of modes)
      expect(await ask('watchTv', { tournament, mode })).toEqual({ ok: true, onAir: {} });
    for (const [answer, code] of [...answers, [await ask('watchTv', {}), 'tooManyTables']])
      expect(answer).toEqual({ ok: false, code, message: expect.stringMatching(/\.$/) });
  });
});

describe('exhibitions', () => {
  test('bots play each mode in turn under its newest ruleset, out of the lobby', async () => {
    // The Delve's own mind clears the first room.
    const thinker = (question) =>
      question.mode === 'delve' && question.view.visits.length < 2 ? think(question) : passes(question);
    const server = await testServer({
      clock: briskClock(THINKING_LIMIT_MS),
      think: async (question) => thinker(question),
    });
    const [tv, fan] = [await tvAt(server), guestAt(server)];
    for (const mode of ['conquest', 'duel', 'delve']) {
      const { match, ...onAir } = await tv();
      expect(onAir).toEqual({ mode, exhibition: true });
      const table = await tableOf(fan, match);
      expect((await fan.lobby()).live.rows).toEqual([]);
      const { view } = await table.until(({ view }) => view.outcome);
      expect(view.rules).toBe(newestRules(mode));
      expect(new Set(view.players.map(({ pick }) => pick.hero)).size).toBe(view.players.length);
      if (mode === 'delve') expect(view.game.visits.length).toBeGreaterThanOrEqual(2);
      await server.pass(LINGER_MS);
    }
    expect(await tv()).toMatchObject({ mode: 'conquest' });
    expect(await (await tvAt(server, { mode: 'hunt' }))()).toEqual({});
    expect(await fan.createMatch({ mode: 'delve', bots: ['knight'] })).toMatchObject({ code: 'noBots' });
  });

  test('all nodes and channels share one, which rests while nobody watches and is taken up by any node', async () => {
    let thoughts = 0;
    const nodes = await twoNodes({ think: (question) => ++thoughts && passes(question) });
    const [home, other] = nodes;
    const sets = await Promise.all(nodes.map((node) => tvAt(node, { mode: 'duel' })));
    sets.push(await tvAt(other));
    const { match } = await sets[0]();
    expect((await Promise.all(sets.map((tv) => tv()))).map((onAir) => onAir.match)).toEqual([
      match,
      match,
      match,
    ]);
    expect(await matchesIn(home)).toEqual([match]);
    const steps = async (ms = 0) => {
      await home.pass(ms);
      return (await home.store.log.heads([match]))[0].step;
    };
    await expect.poll(() => steps(SECOND)).toBeGreaterThan(4);

    await Promise.all(sets.map((tv) => tv.off()));
    await steps(SECOND);
    // The order that was under way is still given.
    for (let beat = 0; beat < 3; beat++) await steps(TAKEOVER_MS);
    const atRest = [await steps(), thoughts];
    for (let beat = 0; beat < 5; beat++) await steps(DAY);
    expect([await steps(), thoughts]).toEqual(atRest);
    expect(await guideOf(home)).toEqual({ ok: true });

    await home.stop();
    expect((await (await tvAt(other))()).match).toBe(match);
    await expect.poll(() => steps(SECOND)).toBeGreaterThan(atRest[0]);
  });

  test('bots give way to people when their round ends, and go on afterwards', async () => {
    const server = await testServer({ think: passes });
    const tv = await tvAt(server);
    const exhibition = await tv();
    const table = await tableOf(guestAt(server), exhibition.match);
    const { match, first } = await duelAt(server);
    while (table.state.view.game.round === 1) {
      expect(await tv()).toEqual(exhibition);
      const { active } = table.state.view.game;
      await server.pass(8 * SECOND);
      await table.until(({ view }) => view.game.active !== active);
    }
    await server.pass(SECOND);
    expect(await tv()).toEqual({ match, mode: 'duel' });
    await first.table.send({ type: 'resign' });
    await server.pass(LINGER_MS);
    expect(await tv()).toEqual(exhibition);
  });

  test('or before that, if it drags', async () => {
    const server = await testServer({ think: passes });
    const tv = await tvAt(server, { mode: 'duel' });
    const { match } = await duelAt(server);
    // A bot gives at most one order each time that the clock moves, so the first bout goes on.
    await server.pass(SEARCH_MS);
    await server.pass(YIELD_MS - SECOND);
    expect(await tv()).toMatchObject({ exhibition: true });
    await server.pass(SECOND);
    expect(await tv()).toEqual({ match, mode: 'duel' });
  });

  test('only the newest are kept', async () => {
    const server = await testServer({ think: passes });
    const { match: kept } = await duelAt(server, { listed: false });
    const old = await (await tvAt(server, { mode: 'duel' }))();
    await (await tableOf(guestAt(server), old.match)).say('Well played');
    await server.store.exhibitions.add({ number: KEPT_EXHIBITIONS, mode: 'conquest', match: 'FILLER' });
    const { match } = await (await tvAt(server, { mode: 'delve' }))();
    for (const table of ['steps', 'chat']) {
      const rows = await server.store.db.selectFrom(table).select('match_id').execute();
      expect(rows.map(({ match_id }) => match_id)).not.toContain(old.match);
    }
    expect(await matchesIn(server)).toEqual([kept, match].sort());
  });
});
