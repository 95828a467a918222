import { DAY, MINUTE, SECOND } from '@lairlands/core';
import { checkDice } from '@lairlands/core/replay';
import { TOURNAMENT_WAITS } from '@lairlands/protocol';
import { describe, expect, test } from 'vitest';
import { POSTPONED_MS } from '../src/tournaments/byTime.ts';
import { TOURNAMENTS_PER_SOCKET } from '../src/tournaments/TournamentWatchers.ts';
import { accountAt, fresh, guestAt, post, socketOf, tableOf, testServer } from './testServer.ts';
import { BEAT, matchesIn, startedAt, TERMS, tournamentAt } from './tourneying.ts';

const OK = { ok: true };

async function idOf({ store }, client) {
  const { name } = await client.greet();
  return (await store.db.selectFrom('guests').select('id').where('name', '=', name).executeTakeFirstOrThrow())
    .id;
}

async function outcomeOf(client, match) {
  return (await fresh(await tableOf(client, match))).view.outcome;
}

describe('playing', () => {
  test('a knockout of five with a no-show runs to its winner, and calls each player to their match', async () => {
    const server = await testServer();
    const { id, read, give, pending, arrive, win, rest, players, player } = await tournamentAt(server, 5);
    const notices = [];
    const sockets = await Promise.all(players.map((client) => socketOf(server, client)));
    for (const [index, { socket, ask }] of sockets.entries()) {
      socket.on(
        'notice',
        (notice) => notice.type === 'round' && notices.push({ entrant: index + 1, ...notice }),
      );
      await ask('watchLobby', {});
    }
    await give({ type: 'start' });

    const [first, ...others] = await pending();
    expect(others).toEqual([]);
    const [keen, missing] = first.players;
    expect((await read(player(keen))).you).toEqual({ entrant: keen, match: first.match });
    const { state } = await arrive(first, keen);
    expect(state.view).toMatchObject({ tournament: { id, arrival: 60 }, listed: true, rules: 2 });
    await server.pass(60 * SECOND);
    expect(await read()).toMatchObject({ round: 1, nextRoundInMs: TOURNAMENT_WAITS.breather });
    expect((await read()).entrants[missing - 1].left).toBe('absent');

    await server.pass(TOURNAMENT_WAITS.breather);
    for (const board of await pending()) await win(board, board.players.includes(keen) ? keen : undefined);
    await rest();
    const [final] = await pending();
    await win(final, keen);
    await server.pass(BEAT);
    const end = await read();
    expect(end).toMatchObject({ phase: 'over', round: 3, winner: end.entrants[keen - 1].name });
    expect(end.table.map(({ rank }) => rank)).toEqual([1, 2, 3, 3, 5]);
    await Promise.all(sockets.map(({ ask }) => ask('ping', {})));
    expect(notices).toHaveLength(8);
    expect(notices).toContainEqual(
      expect.objectContaining({
        entrant: keen,
        tournament: id,
        title: 'Club night',
        round: 3,
        match: final.match,
      }),
    );
    expect(await server.store.tournaments.due(Number.MAX_SAFE_INTEGER, Number.MAX_SAFE_INTEGER)).toEqual([]);
  });

  test('a drawn knockout is played again with the other starter', async () => {
    const server = await testServer();
    const { pending, begin } = await startedAt(server, 3);
    const starters = [];
    for (const count of [1, 2]) {
      const [board] = await pending();
      expect(board.matches).toHaveLength(count);
      const tables = await begin(board);
      starters.push((await fresh(tables[0])).view.starter);
      for (const table of tables) await table.send({ type: 'offerDraw' });
      await server.pass(BEAT);
    }
    expect(starters.sort()).toEqual([0, 1]);
  });

  test('one who misses a match is not waited for again, until they come back', async () => {
    const server = await testServer();
    const { read, give, pending, arrive, win, rest, player } = await startedAt(server, 4, {
      format: 'roundRobin',
    });
    const [one, other] = await pending();
    const missing = one.players[1];
    await arrive(one, one.players[0]);
    await win(other);
    await server.pass(60 * SECOND);
    await rest();
    const second = await pending();
    expect(second.flatMap(({ players }) => players)).toHaveLength(2);
    expect((await give({ type: 'join' }, player(missing))).entrants[missing - 1].left).toBeUndefined();
    await win(second[0]);
    await rest();
    expect((await pending()).flatMap(({ players }) => players)).toContain(missing);
    expect((await read()).table.at(-1)).toMatchObject({ entrant: missing, lost: 2 });
  });

  test('a withdrawal resigns the match, and a removal calls it off', async () => {
    const server = await testServer();
    const { give, pending, begin, player, organiser } = await startedAt(server, 4);
    const [one, other] = await pending();
    await begin(one);
    await begin(other);
    await give({ type: 'withdraw' }, player(one.players[0]));
    const { boards } = await give({ type: 'remove', entrant: other.players[1] });
    expect(boards[0].map(({ result }) => result)).toEqual([
      { winner: one.players[1], how: 'forfeit' },
      { winner: other.players[0], how: 'forfeit' },
    ]);
    expect(await outcomeOf(organiser, one.match)).toEqual({ winner: 1, reason: 'resigned' });
    expect(await outcomeOf(organiser, other.match)).toEqual({ reason: 'cancelled' });
    expect((await give({ type: 'join' }, player(one.players[0]))).code).toBe('outOfTournament');
    const { file } = await organiser.file(other.match);
    expect(checkDice(file).verdict).toBe('fair');
  });

  test('a result that is already played stands when its winner withdraws before the next beat', async () => {
    const server = await testServer();
    const { give, pending, win, player } = await startedAt(server, 4, { format: 'swiss' });
    const [board] = await pending();
    await win(board);
    const { boards } = await give({ type: 'withdraw' }, player(board.players[0]));
    expect(boards[0][0].result).toEqual({ winner: board.players[0], how: 'won' });
  });

  test('a corrected knockout result ends the match that followed from it, and begins the right one', async () => {
    const server = await testServer();
    const { read, give, pending, begin, win, rest, player, organiser } = await startedAt(server, 3);
    const [semi] = await pending();
    await win(semi);
    await rest();
    const [wrong] = await pending();
    await begin(wrong);
    await give({ type: 'correct', ...semi.place, winner: semi.players[1] });
    const [final] = await pending();
    expect(final.players).toEqual([wrong.players[0], semi.players[1]]);
    expect(await outcomeOf(organiser, wrong.match)).toEqual({ reason: 'cancelled' });
    expect((await read(player(1))).boards[0][1]).toEqual({
      players: semi.players,
      matches: [semi.match],
      result: { winner: semi.players[1], how: 'won', corrected: true },
    });
    await win(final);
    expect((await give({ type: 'correct', ...semi.place, winner: semi.players[0] })).code).toBe(
      'resultBuiltOn',
    );
    await server.pass(BEAT);
    expect((await read()).boards.flat().map(({ correctable }) => correctable)).toEqual([
      undefined,
      undefined,
      true,
    ]);
  });

  test('cancelling ends every match', async () => {
    const server = await testServer();
    const { give, pending, organiser } = await startedAt(server, 4);
    const boards = await pending();
    expect((await give({ type: 'cancel' })).phase).toBe('cancelled');
    for (const { match } of boards)
      expect(await outcomeOf(organiser, match)).toEqual({ reason: 'cancelled' });
    expect((await give({ type: 'correct', round: 0, board: 0, winner: 1 })).code).toBe('tournamentOver');
  });

  test('a rated one is seeded by rating, leaves ratings as played, and lets its organiser dodge no loss', async () => {
    const server = await testServer();
    const accounts = await Promise.all(['Ada', 'Bob', 'Cyd'].map((handle) => accountAt(server, handle)));
    const ratingOf = async (handle) =>
      (await (await fetch(`${server.url}/api/players/${handle}`)).json()).ratings.duel.rating;
    const first = await startedAt(server, accounts, { rated: true }, accounts[0]);
    const [board] = await first.pending();
    await first.win(board);
    const { entrants } = await first.give({ type: 'correct', ...board.place, winner: board.players[1] });
    expect(await ratingOf(entrants[board.players[0] - 1].name)).toBeGreaterThan(1500);

    const organiser = accounts[board.players[1] - 1];
    const second = await startedAt(server, accounts, { rated: true }, organiser);
    const seeded = (await second.read()).entrants;
    expect(board.players.map((entrant) => seeded[entrant - 1].seed)).toEqual([1, 3]);
    const [own] = await second.pending();
    await second.begin(own);
    await second.give({ type: 'correct', ...own.place, winner: board.players[1] });
    expect(await outcomeOf(organiser, own.match)).toEqual({ winner: 0, reason: 'resigned' });
  });
});

describe('time', () => {
  test('it starts by itself, or with too few players waits for its organiser, and lapses after a week', async () => {
    const server = await testServer();
    const full = await tournamentAt(server, 3, { startsInMinutes: 5 });
    const thin = await tournamentAt(server, 2, { startsInMinutes: 5 }, full.organiser);
    await server.pass(4 * MINUTE);
    expect(await full.read()).toMatchObject({ phase: 'open', startsInMs: MINUTE });
    await server.pass(MINUTE);
    expect((await full.read()).phase).toBe('underWay');
    expect(await thin.read()).not.toHaveProperty('startsInMs');
    expect((await thin.give({ type: 'start' })).code).toBe('tooFewPlayers');
    await server.pass(7 * DAY);
    expect((await thin.read()).phase).toBe('cancelled');
  });

  test('an outage puts off a start that it covers, and costs nobody their time to come', async () => {
    const server = await testServer();
    const waiting = await tournamentAt(server, 3, { startsInMinutes: 5 });
    const begun = await startedAt(server, 3, {}, waiting.organiser);
    await server.clock.advance(60 * MINUTE);
    expect(await waiting.read()).toMatchObject({ phase: 'open', startsInMs: POSTPONED_MS });
    expect(await begun.pending()).toHaveLength(1);
  });
});

describe('faults and other nodes', () => {
  test('a node that stops between saving a round and creating its matches is covered for by the next', async () => {
    const server = await testServer();
    const { id, give, players } = await tournamentAt(server, 4);
    server.store.log.commit = () => Promise.reject(new Error('Killed'));
    const { boards } = await give({ type: 'start' });
    expect(server.faults.splice(0)).toHaveLength(1);
    expect((await players[0].tournaments.read(id)).you).toEqual({ entrant: 1 });
    await server.stop();

    const next = await testServer({ folder: server.folder });
    await next.pass(BEAT);
    expect(await matchesIn(next)).toEqual(boards[0].flatMap(({ matches }) => matches).sort());
  });

  test('a match that a fault left without a board is ended at the next beat', async () => {
    const server = await testServer();
    const { give, pending, organiser } = await startedAt(server, 3);
    const [{ match, players }] = await pending();
    server.store.log.commit = () => Promise.reject(new Error('Full'));
    await give({ type: 'remove', entrant: players[0] });
    expect(server.faults.splice(0)).toHaveLength(1);
    delete server.store.log.commit;
    await server.pass(BEAT);
    expect(await outcomeOf(organiser, match)).toEqual({ reason: 'cancelled' });
  });

  test('two nodes that hear nothing of each other lose no entry, make each match once and tell their watchers', async () => {
    const one = await testServer();
    const other = await testServer({ folder: one.folder, clock: one.clock });
    const { id, read, give } = await tournamentAt(one, 0, { format: 'swiss', capacity: 6, rounds: 2 });
    const { socket, ask } = await socketOf(other, guestAt(other));
    const changes = [];
    socket.on('tournament', (change) => changes.push(change));
    expect(await ask('watchTournament', { tournament: id.toLowerCase() })).toEqual(OK);
    const joiners = Array.from({ length: 8 }, (_, index) => guestAt(index % 2 ? one : other));
    for (const client of joiners) await client.greet();
    const answers = await Promise.all(joiners.map((client) => give({ type: 'join' }, client)));
    expect(answers.map(({ code }) => code).filter(Boolean)).toEqual(['tournamentFull', 'tournamentFull']);
    await one.pass(BEAT);
    await one.pass(BEAT);
    await ask('ping', {});
    expect(changes).toEqual([{ tournament: id }]);

    const { boards } = await give({ type: 'start' });
    for (const [board, { players }] of boards[0].entries())
      await give({ type: 'correct', round: 0, board, winner: players[0] });
    await one.pass(TOURNAMENT_WAITS.breather);
    const named = (await read()).boards.flat().flatMap(({ matches }) => matches);
    expect(named).toHaveLength(6);
    expect(await matchesIn(one)).toEqual(named.sort());
  });

  test('many who read one version load it once, and see a new name within seconds', async () => {
    const server = await testServer();
    const { id, read, players } = await tournamentAt(server, 3);
    await server.pass(5 * SECOND);
    const load = server.store.tournaments.load.bind(server.store.tournaments);
    const loads = [];
    server.store.tournaments.load = (code) => loads.push(code) && load(code);
    await Promise.all(Array.from({ length: 20 }, () => read()));
    expect(loads).toEqual([id]);
    await players[0].rename('Zed');
    await server.pass(5 * SECOND);
    expect((await read()).entrants[0].name).toBe('Zed');
  });
});

describe('who may do what', () => {
  test('anyone reads, a guest joins, an account makes one, and only its organiser runs it', async () => {
    const server = await testServer();
    const { id, give, read, players, organiser } = await tournamentAt(server, 3);
    const account = await accountAt(server, 'Mallory');
    const seen = await (await fetch(`${server.url}/api/tournaments/${id}`)).text();
    expect(JSON.parse(seen)).toMatchObject({ organiser: 'Olga', players: 3, you: {} });
    expect((await post(server, 'tournaments', TERMS)).status).toBe(401);
    expect((await post(server, `tournaments/${id}`, { type: 'join' })).status).toBe(401);
    expect((await players[0].tournaments.create(TERMS)).code).toBe('needsAccount');
    const { version } = await read();
    for (const client of [players[0], account])
      for (const type of ['start', 'cancel', 'remove', 'correct']) {
        const command = type === 'correct' ? { type, round: 0, board: 0 } : { type, entrant: 2 };
        expect((await give(command, client)).code).toBe('notYours');
      }
    expect((await give({ type: 'withdraw' }, account)).code).toBe('unknownEntrant');
    expect((await read()).version).toBe(version);

    const shown = JSON.stringify([await give({ type: 'start' }), await organiser.tournaments.list()]);
    const { state } = await server.store.tournaments.load(id);
    for (const secret of [state.secret, state.organiser, ...state.entrants.map(({ guest }) => guest)])
      expect(shown).not.toContain(secret);
    expect((await give({ type: 'join' }, account)).code).toBe('tournamentStarted');
  });

  test('a guest cannot join a rated one, nor can one who is blocked or was removed join any', async () => {
    const server = await testServer();
    const { give, players, organiser } = await tournamentAt(server, 2);
    const rated = await tournamentAt(server, 0, { rated: true }, organiser);
    expect((await rated.give({ type: 'join' }, players[0])).code).toBe('needsAccount');
    await give({ type: 'remove', entrant: 1 });
    expect((await give({ type: 'join' }, players[0])).code).toBe('outOfTournament');
    const pest = await accountAt(server, 'Pest');
    await server.store.blocks.add(await idOf(server, organiser), await idOf(server, pest), 0);
    expect((await give({ type: 'join' }, pest)).code).toBe('blocked');
    expect((await give({ type: 'withdraw' }, players[1])).entrants).toEqual([]);
    for (const _ of [1, 2])
      expect(await give({ type: 'join' }, players[1])).toMatchObject({ players: 1, you: { entrant: 3 } });
  });

  test('one by link is listed only for its own people, and so are its matches', async () => {
    const server = await testServer();
    const hidden = await startedAt(server, 3, { listed: false });
    const begun = await startedAt(server, 3, {}, hidden.organiser);
    const open = await tournamentAt(server, 0, {}, hidden.organiser);
    const codes = ({ rows }) => rows.map(({ tournament }) => tournament);
    const { mine, listed } = await hidden.players[0].tournaments.list();
    expect([codes(mine), codes(listed)]).toEqual([[hidden.id], [open.id, begun.id]]);
    expect(codes((await hidden.organiser.tournaments.list()).mine)).toHaveLength(3);
    expect(await (await fetch(`${server.url}/api/tournaments`)).json()).toMatchObject({
      mine: { rows: [] },
      listed,
    });
    const [{ match }] = await hidden.pending();
    expect((await tableOf(hidden.organiser, match)).state.view.listed).toBe(false);
  });

  test('a merged guest keeps their place, and two entrants who become one keep one', async () => {
    const server = await testServer();
    const { read, give, pending, players, player } = await tournamentAt(server, 6);
    const merge = async (from, into) =>
      expect(await from.move((await into.linkDevice()).secret)).toMatchObject(OK);
    const phone = guestAt(server);
    await merge(players[0], phone);
    expect((await read(phone)).you).toEqual({ entrant: 1 });
    await merge(players[5], phone);
    await server.pass(BEAT);
    expect((await read()).entrants.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5]);

    await give({ type: 'start' });
    const [board] = await pending();
    await merge(player(board.players[0]), player(board.players[1]));
    await server.pass(BEAT);
    expect((await read()).boards[0][board.place.board].result).toEqual({
      winner: board.players[0],
      how: 'forfeit',
    });
    expect((await read(player(board.players[1]))).you).toEqual({ entrant: board.players[0] });
    expect(await outcomeOf(phone, board.match)).toEqual({ reason: 'cancelled' });
  });

  test('tournaments have limits of their own, and their matches are under none of the organiser’s', async () => {
    const limits = { tournamentsPerOrganiser: 2, tournamentsPerPlayer: 1, newTournamentsPerGuest: 4 };
    const server = await testServer({ limits: { ...limits, openMatchesPerGuest: 0, savedBytesPerGuest: 0 } });
    const { organiser, players, pending, give } = await startedAt(server, 4);
    expect(await matchesIn(server)).toEqual((await pending()).map(({ match }) => match).sort());
    const second = await tournamentAt(server, 0, {}, organiser);
    expect((await organiser.tournaments.create(TERMS)).code).toBe('tooManyTournaments');
    expect((await second.give({ type: 'join' }, players[0])).code).toBe('tooManyTournaments');
    await give({ type: 'cancel' });
    expect(await second.give({ type: 'join' }, players[0])).toMatchObject(OK);
    expect(await organiser.tournaments.create(TERMS)).toMatchObject(OK);
    expect((await organiser.tournaments.create(TERMS)).code).toBe('tooFast');
  });

  test('a socket watches only so many, and only those that exist', async () => {
    const server = await testServer({ limits: { tournamentsPerOrganiser: 20 } });
    const organiser = await accountAt(server, 'Olga');
    const { ask } = await socketOf(server, organiser);
    const codes = [];
    for (let made = 0; made <= TOURNAMENTS_PER_SOCKET; made++)
      codes.push((await organiser.tournaments.create(TERMS)).tournament);
    const watch = (tournament) => ask('watchTournament', { tournament });
    expect((await watch('ABCD2345')).code).toBe('unknownTournament');
    for (const code of codes.slice(1)) expect(await watch(code)).toEqual(OK);
    expect((await watch(codes[0])).code).toBe('tooManyTables');
    await ask('unwatchTournament', { tournament: codes[1] });
    expect(await watch(codes[0])).toEqual(OK);
  });

  test('bad input is refused with its cause', async () => {
    const server = await testServer();
    const { id, organiser, give } = await startedAt(server, 4);
    for (const [terms, cause] of [
      [{ title: ' ' }, /title needs/],
      [{ format: 'ladder' }, /format/],
      [{ mode: 'hunt', rules: 1 }, /two players/],
      [{ capacity: 65 }, /3 to 64/],
      [{ rounds: 3 }, /Only a Swiss/],
      [{ format: 'swiss', rounds: 0 }, /1 to 15 rounds/],
      [{ arrival: 5 }, /one of these seconds/],
      [{ clock: 7 }, /clock of a duel/],
      [{ startsInMinutes: 0.5 }, /whole minutes/],
      [{ rated: true, rules: 1 }, /newest ruleset/],
      [{ bots: ['squire'] }, /bots/],
    ])
      expect((await organiser.tournaments.create({ ...TERMS, ...terms })).message).toMatch(cause);
    for (const [command, code] of [
      [{ type: 'remove', entrant: 9 }, 'unknownEntrant'],
      [{ type: 'correct', round: 1, board: 0, winner: 1 }, 'noSuchBoard'],
      [{ type: 'correct', round: 0, board: 0, winner: 9 }, 'notAtBoard'],
      [{ type: 'correct', round: 0, board: 0 }, 'needsWinner'],
      [{ type: 'correct', round: 0, board: 0, victor: 1 }, 'badMessage'],
    ])
      expect((await give(command)).code).toBe(code);
    for (const code of ['ABCD2345', 'a\0b'])
      expect((await organiser.tournaments.read(code)).code).toBe('unknownTournament');
    expect(await organiser.tournaments.read(` ${id.toLowerCase()}`)).toMatchObject({ tournament: id });
  });
});
