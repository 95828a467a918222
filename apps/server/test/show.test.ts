import { SECOND } from '@lairlands/core';
import { mayChangeGuess } from '@lairlands/protocol';
import { describe, expect, test } from 'vitest';
import { IDLE_MS } from '../src/matches/Matches.ts';
import { RECOUNT_MS } from '../src/show/Crowd.ts';
import { GATHER_MS } from '../src/show/Feed.ts';
import { dailyOf, giveUpAfter, NONCE, seeds } from './delving.ts';
import { DUELLIST, duelAt, playOut, playPlainly } from './duelling.ts';
import { linkTo } from './linkTo.ts';
import { sentTo, showAt, showOfPast, twoNodes } from './showing.ts';
import { accountAt, fresh, guestAt, PASSWORD, socketOf, tableOf, testServer } from './testServer.ts';

const OK = { ok: true };
const APART = { code: 'playersApart' };

async function play({ first, second }, orders) {
  for (let count = 0; count < orders; count++)
    await playPlainly((await fresh(first.table)).view.place ? first.table : second.table);
}

async function subscribed(server, client, match) {
  const socket = await socketOf(server, client);
  expect(await socket.ask('watchShow', { match })).toMatchObject(OK);
  return socket;
}

describe('the feed', () => {
  test('a burst of steps is one message, and only for those who subscribed', async () => {
    const server = await testServer();
    const duel = await duelAt(server);
    const { match } = duel;
    await play(duel, 3);
    const [fan, plain] = [guestAt(server), await socketOf(server, guestAt(server))];
    await plain.ask('watch', { match });
    const [show, raw] = [await showAt(fan, match.toLowerCase()), await subscribed(server, fan, match)];
    const before = await showOfPast(fan, match);
    expect(show.view).toEqual({ match, ...before, guesses: [0, 0] });

    await play(duel, 5);
    await server.pass(GATHER_MS);
    const after = await showOfPast(fan, match);
    expect(await sentTo(raw, 'show')).toMatchObject([{ curve: after.curve.slice(before.curve.length) }]);
    await expect.poll(() => show.view).toEqual({ match, ...after, guesses: [0, 0] });
    expect(await sentTo(plain, 'show')).toEqual([]);

    await raw.ask('unwatchShow', { match });
    await play(duel, 2);
    await server.pass(GATHER_MS);
    expect(await sentTo(raw, 'show')).toHaveLength(1);
  });

  test('the log is read once for all, no step falls between it and the live ones, and the show goes with its last viewer', async () => {
    const [home, other] = await twoNodes();
    const duel = await duelAt(home);
    await play(duel, 12);
    const { log } = other.store;
    const pagesAfter = log.pagesAfter.bind(log);
    let [reads, resume] = [0, undefined];
    // Steps are played after the last page has been read, and before the show is ready.
    log.pagesAfter = async function* (id, number, purpose) {
      yield* pagesAfter(id, number, purpose);
      if (number < 0 && ++reads === 1) await new Promise((resolve) => (resume = resolve));
    };
    const fans = [guestAt(other), guestAt(other)];
    const coming = fans.map((fan) => showAt(fan, duel.match));
    await expect.poll(() => resume).toBeDefined();
    // Neither the match nor the subscriber's own socket waits for it.
    await play(duel, 4);
    (await tableOf(fans[0], duel.match)).leave();
    resume();
    const shows = await Promise.all(coming);
    await playOut(duel.first.table, duel.second.table);
    const whole = await showOfPast(guestAt(home), duel.match);
    for (const show of shows)
      await expect.poll(() => home.pass(GATHER_MS).then(() => show.view)).toMatchObject(whole);
    expect(reads).toBe(1);

    for (const fan of fans) fan.close();
    await expect.poll(() => home.pass(IDLE_MS).then(other.matchesInMemory)).toBe(0);
  });

  test('a client that was cut off gets what it missed, and its own guess', async () => {
    const server = await testServer();
    const duel = await duelAt(server);
    const link = await linkTo(server);
    const fan = guestAt(link);
    const show = await showAt(fan, duel.match);
    await fan.shows.guess(duel.match, 1);
    await server.pass(SECOND);
    link.cut();
    await play(duel, 4);
    await server.pass(GATHER_MS);
    link.mend();
    const missed = await showOfPast(guestAt(server), duel.match);
    await expect.poll(() => show.view).toEqual({ match: duel.match, ...missed, guesses: [0, 1], guess: 1 });
  });

  test('whoever plays another person is refused, dropped on sitting down or merging, and let in at the end', async () => {
    const server = await testServer();
    const [host, joiner, phone, fan] = Array.from({ length: 4 }, () => guestAt(server));
    const { match } = await host.createMatch({ mode: 'duel', rules: 2 });
    const shows = await Promise.all([host, joiner, phone, fan].map((client) => showAt(client, match)));
    const refusals = () => shows.map(({ refusal }) => refusal?.code);
    const table = await tableOf(joiner, match);
    await table.join();
    await expect.poll(refusals).toEqual([APART.code, APART.code, undefined, undefined]);

    await tableOf(host, match, 'spectator');
    expect((await showAt(host, match)).refusal).toMatchObject(APART);
    expect(await host.shows.cheer(match, 'clap')).toMatchObject({ code: 'notWatching' });
    // The player becomes the guest who was watching.
    await host.move((await phone.linkDevice()).secret);
    await expect.poll(refusals).toEqual([APART.code, APART.code, APART.code, undefined]);

    await table.send({ type: 'cancel' });
    expect((await showAt(joiner, match)).view).toMatchObject({ match });
  });

  test('today’s daily run has a show only for those who have finished theirs', async () => {
    const server = await testServer({ newSeed: seeds() });
    const { match } = (await dailyOf(guestAt(server))).state;
    const fan = guestAt(server);
    expect((await showAt(fan, match)).refusal).toMatchObject({ code: 'dailyUnplayed' });
    await giveUpAfter(await dailyOf(fan));
    expect((await showAt(fan, match)).view).toMatchObject({ match });
  });

  test('bad input and a crossed limit get a code and a sentence', async () => {
    const server = await testServer({ limits: { tablesPerSocket: 1, replaysPerAddress: 1 } });
    const host = guestAt(server);
    const create = async () => (await host.createMatch({ mode: 'duel', rules: 2 })).match;
    const [match, another] = [await create(), await create()];
    const { ask } = await subscribed(server, guestAt(server), match);
    const idle = await socketOf(server, host);
    for (const [answer, code] of [
      [await ask('watchShow', null), 'badMessage'],
      [await ask('unwatchShow', { match: 7 }), 'badMessage'],
      [await ask('cheer', { match, cheer: '__proto__' }), 'badMessage'],
      [await ask('guess', { match, side: 2 }), 'badMessage'],
      [await ask('guess', { match, side: '0' }), 'badMessage'],
      [await ask('guess', { match, side: 0 }), 'notStarted'],
      [await ask('guess', { match: another, side: 0 }), 'notWatching'],
      [await ask('cheer', { match: another, cheer: 'clap' }), 'notWatching'],
      [await ask('watchShow', { match: another }), 'tooManyTables'],
      [await idle.ask('watchShow', { match: "'; --" }), 'unknownMatch'],
      [await idle.ask('watchShow', { match: another }), 'tooFast'],
    ])
      expect(answer).toEqual({ ok: false, code, message: expect.stringMatching(/\.$/) });
  });
});

describe('the crowd', () => {
  test('cheers are summed by the beat and limited, and cheers and guesses reach every node', async () => {
    const [home, other] = await twoNodes({ limits: { cheersPerGuest: 4 } });
    const { match } = await duelAt(home);
    const [ada, bo] = [
      await subscribed(home, guestAt(home), match),
      await subscribed(other, guestAt(other), match),
    ];
    await ada.ask('guess', { match, side: 0 });
    for (const cheer of ['clap', 'clap', 'fire'])
      expect(await ada.ask('cheer', { match, cheer })).toEqual(OK);
    expect(await ada.ask('cheer', { match, cheer: 'skull' })).toMatchObject({ code: 'tooFast' });
    for (const side of [0, 0, 1]) expect(await bo.ask('guess', { match, side })).toEqual(OK);
    for (let beat = 0; beat < 3; beat++) await home.pass(SECOND);
    for (const socket of [ada, bo]) {
      const news = await sentTo(socket, 'show');
      expect(news.flatMap(({ cheers }) => cheers ?? [])).toEqual([{ clap: 2, fire: 1 }]);
      expect(news.flatMap(({ patch }) => patch ?? [])).toEqual([{ guesses: [1, 1] }]);
    }
  });

  test('a player against a bot has the chances, and nothing of the crowd until the end', async () => {
    const server = await testServer();
    const [player, fan] = [guestAt(server), guestAt(server)];
    const { match } = await player.createMatch({ mode: 'duel', rules: 2, bots: ['squire'] });
    const table = await tableOf(player, match);
    await table.pick(DUELLIST);
    await table.until(({ view }) => view.game);
    const raw = await subscribed(server, player, match);
    await showAt(fan, match);
    await Promise.all([fan.shows.guess(match, 1), fan.shows.cheer(match, 'laugh')]);
    await server.pass(SECOND);
    expect(JSON.stringify(await sentTo(raw, 'show'))).not.toMatch(/guesses|cheers/);
    const own = await showAt(player, match);
    expect(own.view).toMatchObject({ outlook: { chance: expect.any(Number) }, guesses: [0, 0] });
    expect(await player.shows.guess(match, 0)).toMatchObject(APART);
    expect(await player.shows.cheer(match, 'clap')).toMatchObject(APART);

    await table.send({ type: 'resign' });
    await expect.poll(() => own.view.guesses).toEqual([0, 1]);
    expect(await fan.shows.guess(match, 0)).toMatchObject({ code: 'matchOver' });
    expect(await server.store.guesses.set(match, 'a node that is behind', 0)).toBe(false);
  });

  test('a guess stands once a side is far ahead, though a first one is still taken', async () => {
    const server = await testServer();
    const duel = await duelAt(server, {}, NONCE);
    const [early, late] = [guestAt(server), guestAt(server)];
    const show = await showAt(early, duel.match);
    await showAt(late, duel.match);
    await early.shows.guess(duel.match, 0);
    const table = await tableOf(early, duel.match);
    while (mayChangeGuess(show.view)) {
      await play(duel, 1);
      await server.pass(GATHER_MS);
      await table.sync();
    }
    expect(await early.shows.guess(duel.match, 1)).toMatchObject({ code: 'guessStands' });
    expect(await late.shows.guess(duel.match, 1)).toEqual(OK);
    await server.pass(SECOND);
    await expect.poll(() => show.view).toMatchObject({ guess: 0, guesses: [1, 1] });
  });

  test('merged guests have one guess, which an export has and a deletion takes', async () => {
    const server = await testServer();
    const { match } = await duelAt(server);
    const [zelda, phone, fan] = [await accountAt(server, 'Zelda'), guestAt(server), guestAt(server)];
    const [show] = await Promise.all([fan, zelda, phone].map((client) => showAt(client, match)));
    const tallyIs = (guesses) =>
      server.pass(RECOUNT_MS).then(() => expect.poll(() => show.view.guesses).toEqual(guesses));
    await Promise.all([zelda.shows.guess(match, 1), phone.shows.guess(match, 0)]);
    await tallyIs([1, 1]);
    expect(await phone.account.signIn('Zelda', PASSWORD)).toMatchObject(OK);
    await tallyIs([0, 1]);
    expect((await zelda.account.export()).lists.guesses).toEqual([{ match, side: 1 }]);
    expect(await zelda.account.delete(PASSWORD)).toMatchObject(OK);
    await tallyIs([0, 0]);
  });
});
