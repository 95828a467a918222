import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { MINUTE, SECOND } from '@lairlands/core';
import { expect, onTestFinished, test } from 'vitest';
import { readOuting } from '../src/kit/online/readOuting.ts';
import { botAt } from './botAt.ts';
import { BUNDLE, builtServer } from './builtServer.ts';
import { DUELLIST } from './duelling.ts';
import { setRating } from './rating.ts';
import { guestAt, tableOf, tempFolder, testServer } from './testServer.ts';
import { tournamentAt } from './tourneying.ts';

const LAST = 'export default ({ legal }) => legal.at(-1);';
const DUEL = { mode: 'duel', rules: 2, listed: true };

/** The built command, with a file of this source. */
function takeOnline({ url }, { token }, source, ...flags) {
  const file = join(tempFolder(), 'bot.js');
  writeFileSync(file, source);
  const child = spawn(process.execPath, [BUNDLE, 'bot', file, '--url', url, ...flags], {
    env: { LAIRLANDS_TOKEN: token },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (data) => {
      output += data;
    });
  const ended = once(child, 'close').then(([status]) => ({ status, output }));
  const kill = async () => {
    child.kill('SIGKILL');
    await ended;
  };
  onTestFinished(kill);
  return { ended, kill, output: () => output, says: (text) => expect.poll(() => output).toContain(text) };
}

/** Gives the person's orders until `done`, which is tested on each of their turns and at the end. */
async function playUntil(table, done) {
  while (!done(await table.until(({ view }) => view.place || view.outcome)))
    await table.order((await table.legal()).orders[0]);
}

test('the flags take what people type, and name what is wrong', () => {
  const read = (...flags) =>
    readOuting(['bot.js', '--url', ' localhost:3000/game', ...flags], { LAIRLANDS_TOKEN: 'bot_x\r\n' });
  expect(read('--mode', 'Duel, conquest', '--tournament', 'https://example.org/t/k7qm2xwd/tv')).toMatchObject(
    {
      url: 'http://localhost:3000/game/',
      token: 'bot_x',
      modes: ['duel', 'conquest'],
      tournament: 'K7QM2XWD',
    },
  );
  expect(() => read('--mode', 'delve')).toThrow('--mode is one of duel, conquest');
  expect(() => read('--url', 'ftp://example.org')).toThrow('http or https');
  expect(() => read('--token', 'my-password')).toThrow(/^That is no bot’s token(?!.*my-password)/);
  expect(() => readOuting(['bot.js', '--url', 'localhost'], {})).toThrow('account page');
});

test('it climbs the ladder, and stops after as many matches as it was asked for', async () => {
  const server = await testServer();
  const bot = await botAt(server, 'Ada', 'Cog');
  const { status, output } = await takeOnline(server, bot, LAST, '--matches', '2').ended;
  expect(
    [status, output.match(/^Duel against \w+: (won|lost), rating \d+\? {2}http/gm)?.length],
    output,
  ).toEqual([0, 2]);
  expect((await bot.owner.bots.ladder('duel')).entries).toMatchObject([{ handle: 'Cog', matches: 2 }]);
});

test('its search in one mode does not end its search in the other', async () => {
  const server = await testServer();
  const bot = await botAt(server, 'Ada', 'Cog');
  for (const mode of ['duel', 'conquest']) await setRating(server, 'Cog', 1500, mode);
  const running = takeOnline(server, bot, 'export default () => null;', '--mode', 'duel,conquest');
  const wait = async () => {
    for (const ms of [MINUTE, SECOND]) await server.pass(ms);
    return running.output();
  };
  await expect.poll(wait).toContain('Duel against Knight');
});

test('a page’s address is told from the server’s', async () => {
  const { url } = await testServer();
  expect(await takeOnline({ url: `${url}/account` }, { token: 'bot_x' }, LAST).ended).toEqual({
    status: 1,
    output: expect.stringMatching(/^No Lairlands server answers .* try --url http:\/\/[^/]+\n$/),
  });
});

test('a broken bot resigns with the cause, and is stopped after three', async () => {
  const server = await testServer();
  const bot = await botAt(server, 'Ada', 'Cog');
  const source = 'export default () => ({ type: "take", die: 1, action: "sunder" });';
  const { status, output } = await takeOnline(server, bot, source).ended;
  expect(status).toBe(1);
  expect(output).toMatch(/Forfeited: bot\.js gave .*sunder.*refused[\s\S]*forfeited 3 matches in a row/);
  expect((await bot.client.pastMatches()).rows.map(({ reason }) => reason)).toEqual(
    Array(3).fill('resigned'),
  );
});

test('it declines what it does not play, plays a tournament’s round, and ends when its token is replaced', async () => {
  const server = await testServer();
  const bot = await botAt(server, 'Ada', 'Cog');
  const cup = await tournamentAt(server, 2, { bots: true, format: 'roundRobin' }, bot.owner);
  const running = takeOnline(server, bot, LAST, '--no-ladder', '--tournament', cup.id);
  await running.says('Entered Club night');
  await bot.owner.challenges.send('Cog', { ...DUEL, mode: 'conquest' });
  await running.says('Declined Ada’s challenge: it does not play a Conquest');

  await cup.give({ type: 'join' }, guestAt(server));
  await cup.give({ type: 'start' });
  const board = (await cup.pending()).find(({ players }) => players.includes(3));
  await (await tableOf(bot.owner, board.match)).until(
    ({ view }) => view.players[board.players.indexOf(3)].ready,
  );

  await bot.owner.bots.renewToken('Cog');
  expect(await running.ended).toMatchObject({
    status: 1,
    output: expect.stringContaining('does not know that token'),
  });
});

test('it accepts a challenge, goes on when the server and then it are killed, and takes a rematch', async () => {
  const server = await builtServer();
  onTestFinished(() => server.remove());
  const bot = await botAt(server, 'Ada', 'Cog');
  const table = await tableOf(bot.owner, (await bot.owner.challenges.send('Cog', DUEL)).match);
  const first = takeOnline(server, bot, LAST, '--no-ladder');
  await table.until(({ view }) => view.phase === 'picking');
  await table.pick(DUELLIST);
  await playUntil(table, ({ view }) => view.game.turn > 3);

  await server.restart();
  await playUntil(table, ({ view }) => view.game.turn > 6);
  await first.says('Connected again');
  await first.kill();

  const second = takeOnline(server, bot, LAST, '--no-ladder');
  await table.send({ type: 'offerDraw' });
  await table.until(({ view }) => view.drawOffer === undefined);
  await table.send({ type: 'resign' });
  await second.says('Duel against Ada: won');
  await table.send({ type: 'offerRematch' });
  const { view } = await table.until(({ view }) => view.next);
  await (await tableOf(bot.owner, view.next)).until(({ view }) => view.players[1].ready);
});
