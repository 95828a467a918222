import { MINUTE, SECOND } from '@lairlands/core';
import { LADDER, LADDER_MARKS, LIMITS, readMatchFile } from '@lairlands/protocol';
import rate from 'glicko2-lite';
import { expect, test } from 'vitest';
import { moderator } from '../src/command/moderator.ts';
import { resetPassword } from '../src/command/resetPassword.ts';
import { botAt } from './botAt.ts';
import { DUELLIST } from './duelling.ts';
import { moderatorAt } from './moderating.ts';
import { search, setRating } from './rating.ts';
import { accountAt, guestAt, PASSWORD, post, socketOf, tableOf, testServer } from './testServer.ts';
import { TERMS, tournamentAt } from './tourneying.ts';

const DUEL = { mode: 'duel', rules: 2, listed: true };
const codes = async (...answers) => (await Promise.all(answers)).map(({ code }) => code);
const rivalIn = async (client, match) =>
  (await tableOf(client, match)).state.view.players.map(({ name }) => name).sort();

/** Seeks a match against a mark, and resigns it. */
async function loseOnLadder(server, { client }) {
  const [match] = await (await search(server, client)).paired();
  const table = await tableOf(client, match);
  await table.pick(DUELLIST);
  await table.until(({ view }) => view.game);
  await table.send({ type: 'resign' });
  return table;
}

async function passSlowly(server, ms) {
  await server.pass(ms - SECOND);
  await server.pass(SECOND);
}

test('only its owner makes, lists, renews or deletes a bot', async () => {
  const server = await testServer();
  const { owner, client } = await botAt(server, 'Ada', 'Cog');
  const [guest, other] = [guestAt(server), await accountAt(server, 'Bob')];
  const tries = ({ bots }) => codes(bots.renewToken('Cog'), bots.delete('Cog'));
  for (const path of ['bots', 'bots/token', 'bots/delete'])
    expect((await post(server, path, { handle: 'Cog' })).status).toBe(401);
  expect(await codes(guest.bots.list(), guest.bots.add('Gear'))).toEqual(['needsAccount', 'needsAccount']);
  expect(await tries(guest)).toEqual(['needsAccount', 'needsAccount']);
  expect(await tries(other)).toEqual(['unknownBot', 'unknownBot']);
  expect(await tries(client)).toEqual(['notForBots', 'notForBots']);
  expect(await codes(owner.bots.delete('Bob'), owner.bots.renewToken('Ada'))).toEqual([
    'unknownBot',
    'unknownBot',
  ]);
  expect((await other.bots.list()).bots).toEqual([]);
  await socketOf(server, client);
  expect((await owner.bots.list()).bots).toMatchObject([{ handle: 'Cog', online: true }]);
});

test('a bot’s handle keeps the rules for handles, and an account has only so many', async () => {
  const server = await testServer();
  const { bots } = await accountAt(server, 'Ada');
  expect(await codes(bots.add('ADA'), bots.add('Warlord'), bots.add('two words'))).toEqual([
    'handleTaken',
    'handleTaken',
    'badMessage',
  ]);
  const made = await codes(...Array.from({ length: LIMITS.bots + 1 }, (_, n) => bots.add(`Cog${n}`)));
  expect(made.filter(Boolean)).toEqual(['tooManyBots']);
});

test('a token is a bot’s only way in, leads nowhere else, and ends when it is replaced', async () => {
  const server = await testServer();
  const { owner, client, token } = await botAt(server, 'Ada', 'Cog');
  expect(await client.greet()).toMatchObject({ name: 'Cog', account: 'bot' });
  const refused = await codes(
    client.account.read(),
    client.linkDevice(),
    client.friends.follow('Ada'),
    client.bots.add('Gear'),
    client.tournaments.create(TERMS),
    client.moderation.block({ handle: 'Ada' }),
  );
  expect(new Set(refused)).toEqual(new Set(['notForBots']));
  expect((await guestAt(server).account.signIn('Cog', '')).code).toBe('wrongPassword');
  await expect(resetPassword(server.store, 'cog', 0)).rejects.toThrow('is a bot');
  await expect(moderator(server.store, 0, 'add', 'cog')).rejects.toThrow('is a bot');

  const { socket } = await socketOf(server, client);
  const renewed = await owner.bots.renewToken(' cog');
  await expect.poll(() => socket.connected).toBe(false);
  expect((await guestAt(server, token).greet()).account).toBeUndefined();
  expect(await guestAt(server, renewed.token).greet()).toMatchObject({ name: 'Cog' });
});

test('a bot meets a person only when the person asks, and never rated', async () => {
  const server = await testServer();
  const { owner, client } = await botAt(server, 'Ada', 'Cog');
  expect((await search(server, client, false)).answer.code).toBe('notForBots');
  expect((await client.challenges.send('Ada', DUEL)).code).toBe('notForBots');
  const invite = await tableOf(client, (await owner.createMatch(DUEL)).match);
  expect((await invite.join()).code).toBe('notForBots');
  const rated = { ...DUEL, rated: true };
  expect(await codes(client.createMatch(rated), owner.challenges.send('Cog', rated))).toEqual([
    'notRatable',
    'notRatable',
  ]);

  await setRating(server, 'Ada', 1500);
  await setRating(server, 'Cog', 1500);
  const [person, bot] = [await search(server, owner), await search(server, client)];
  await passSlowly(server, LADDER.restMs.duel);
  await server.pass(SECOND);
  expect([await person.paired(), await bot.paired()]).toEqual([[], []]);
});

test('a bot is marked in a challenge, a match, the lobby, a record, a profile and a file', async () => {
  const server = await testServer();
  const { owner, client } = await botAt(server, 'Ada', 'Cog');
  await owner.friends.follow('Cog');
  expect((await owner.friends.list()).following).toMatchObject([{ bot: true }]);
  const { match } = await owner.challenges.send('Cog', DUEL);
  expect((await owner.challenges.list()).sent).toMatchObject([{ rivalIsBot: true }]);
  expect((await client.challenges.list()).received[0].rivalIsBot).toBeUndefined();
  const tables = [await tableOf(owner, match), (await client.challenges.accept(match)).table];
  for (const table of tables) await table.pick(DUELLIST);
  expect(tables[1].state.view.players.map(({ account }) => account)).toEqual([true, 'bot']);
  expect((await tables[1].say('Beep')).code).toBe('notForBots');
  expect((await owner.lobby()).mine.rows).toMatchObject([{ bots: [1] }]);

  await tables[1].send({ type: 'resign' });
  expect((await owner.pastMatches()).rows).toMatchObject([{ rivalIsBot: true }]);
  expect((await client.pastMatches()).rows[0].rivalIsBot).toBeUndefined();
  expect((await owner.ratings.profile('Ada')).recent).toMatchObject([{ rival: { account: 'bot' } }]);
  expect(await owner.ratings.profile('Cog')).toMatchObject({ owner: 'Ada' });
  const { file } = readMatchFile(JSON.stringify((await owner.file(match)).file));
  expect(JSON.stringify(file)).toContain('"account":"bot"');
});

test('a new bot plays the nearest mark, which does not move, and is on the ladder from its first match', async () => {
  const server = await testServer();
  const bot = await botAt(server, 'Ada', 'Cog');
  const table = await loseOnLadder(server, bot);
  expect(table.state.view.players[1]).toMatchObject({ bot: 'knight' });
  const { rating } = rate(1500, 350, 0.06, [[LADDER_MARKS.duel.knight, LADDER.markDeviation, 0]]);
  expect(await bot.owner.bots.ladder('duel')).toMatchObject({
    entries: [{ rank: 1, handle: 'Cog', owner: 'Ada', own: true, rating, matches: 1, provisional: true }],
    marks: LADDER_MARKS.duel,
  });
  expect((await bot.owner.ratings.ofMatch(table.state.match)).seats).toMatchObject([{ after: { rating } }]);
  expect((await bot.owner.ratings.profile('Cog')).ratings.duel.rank).toBe(1);
  expect((await table.send({ type: 'offerRematch' })).code).toBe('notRatable');
  expect((await loseOnLadder(server, bot)).state.view.players[1]).toMatchObject({ bot: 'squire' });
});

test('a search leads back to an unfinished ladder match', async () => {
  const server = await testServer();
  const { client } = await botAt(server, 'Ada', 'Cog');
  const first = await (await search(server, client)).paired();
  await (await tableOf(client, first[0])).pick(DUELLIST);
  expect(await (await search(server, client)).paired()).toEqual(first);
});

test('two searches of one bot lead to one match, which it cannot abort once it has seen the opening', async () => {
  const server = await testServer();
  const { client } = await botAt(server, 'Ada', 'Cog');
  await setRating(server, 'Cog', 1500);
  await server.store.db
    .updateTable('ratings')
    .set({ matches: LADDER.placing * LADDER.markEvery })
    .execute();
  const first = await search(server, client);
  await server.pass(5 * SECOND);
  const second = await search(server, client);
  await server.pass(LADDER.restMs.duel - 5 * SECOND);
  const [match] = await first.paired();
  const table = await tableOf(client, match);
  await table.pick(DUELLIST);
  await table.until(({ view }) => view.game);
  expect((await table.send({ type: 'cancel' })).code).toBe('alreadyStarted');
  await server.pass(5 * SECOND);
  expect(await second.paired()).toEqual([match]);
});

test('a placed bot rests, then meets another owner’s bot, or a mark if none comes', async () => {
  const server = await testServer();
  const cog = await botAt(server, 'Ada', 'Cog');
  const [gear, rex] = [await botAt(server, cog.owner, 'Gear'), await botAt(server, 'Bob', 'Rex')];
  for (const [handle, rating] of Object.entries({ Cog: 1690, Gear: 1700, Rex: 1650 }))
    await setRating(server, handle, rating);
  expect((await cog.owner.ratings.leaders('duel')).entries).toEqual([]);
  const searches = [];
  for (const { client } of [cog, gear, rex]) searches.push(await search(server, client));
  const paired = () => Promise.all(searches.map((each) => each.paired()));
  await server.pass(LADDER.restMs.duel - SECOND);
  expect(await paired()).toEqual([[], [], []]);

  await server.pass(SECOND);
  const [[match], waiting, other] = await paired();
  expect([await rivalIn(cog.client, match), waiting, other]).toEqual([['Cog', 'Rex'], [], [match]]);
  await passSlowly(server, LADDER.restMs.duel);
  expect(await rivalIn(gear.client, (await paired())[1][0])).toEqual(['Gear', 'Warlord']);
});

test('a bot enters only a tournament that allows bots, which cannot be rated', async () => {
  const server = await testServer();
  const { owner, client } = await botAt(server, 'Ada', 'Cog');
  const closed = await tournamentAt(server, 0, {}, owner);
  expect((await closed.give({ type: 'join' }, client)).code).toBe('notForBots');
  const open = await tournamentAt(server, [client], { bots: true }, owner);
  expect(await open.read()).toMatchObject({ bots: true, entrants: [{ name: 'Cog', account: 'bot' }] });
  expect((await owner.tournaments.create({ ...TERMS, bots: true, rated: true })).code).toBe('notRatable');
});

test('a bot shares its owner’s ban', async () => {
  const server = await testServer();
  const [bot, warden] = [await botAt(server, 'Ada', 'Cog'), await moderatorAt(server)];
  await loseOnLadder(server, bot);
  const { socket } = await socketOf(server, bot.client);
  await warden.moderation.act({ type: 'ban', whom: { handle: 'Ada' }, reason: 'Spam', minutes: 10 });
  await expect.poll(() => socket.connected).toBe(false);
  expect([(await bot.client.lobby()).code, (await warden.bots.ladder('duel')).total]).toEqual(['banned', 0]);
  await server.pass(10 * MINUTE);
  expect((await warden.bots.ladder('duel')).total).toBe(1);
});

test('a bot is in its owner’s export, and goes when it or its owner is deleted', async () => {
  const server = await testServer();
  const cog = await botAt(server, 'Ada', 'Cog');
  const [gear, reader] = [await botAt(server, cog.owner, 'Gear'), guestAt(server)];
  for (const bot of [cog, gear]) await loseOnLadder(server, bot);
  const onLadder = async () => (await reader.bots.ladder('duel')).entries.map(({ handle }) => handle);
  expect(await cog.owner.bots.delete('COG')).toMatchObject({ ok: true });
  expect(await onLadder()).toEqual(['Gear']);
  expect((await cog.owner.account.export()).lists.bots).toMatchObject([{ handle: 'Gear' }]);
  await cog.owner.account.delete(PASSWORD);
  expect([await onLadder(), (await reader.ratings.profile('Gear')).code]).toEqual([[], 'unknownPlayer']);
  expect((await guestAt(server, gear.token).greet()).account).toBeUndefined();
});
