import { LIMITS } from '@lairlands/protocol';
import { expect, test } from 'vitest';
import { conquestAt, fresh, guestAt, socketOf, tableOf, testServer } from './testServer.ts';

const texts = ({ chat }) => chat.map(({ text }) => text);

test('players and spectators have a room each, and players read the spectators only at the end', async () => {
  const server = await testServer();
  const { match, first, second } = await conquestAt(server);
  const spectator = await tableOf(guestAt(server), match);
  const peeking = await socketOf(server, second.client);
  await peeking.ask('watch', { match, as: 'spectator' });
  await spectator.say('Her capital is open');
  await first.table.say(' <b>good</b>   luck ');

  expect((await second.table.until(({ chat }) => chat.length)).chat).toMatchObject([
    { room: 'players', name: (await first.client.greet()).name, text: '<b>good</b> luck' },
  ]);
  await peeking.ask('watch', { match, as: 'spectator' });
  expect(peeking.heard.join()).not.toContain('capital is open');

  await first.table.send({ type: 'resign' });
  expect(texts(await second.table.until(({ chat }) => chat.length > 1))).toEqual([
    'Her capital is open',
    '<b>good</b> luck',
  ]);
  expect(texts(await fresh(spectator))).toEqual(['Her capital is open']);
});

test('a line sent twice is said once, and the last lines survive a restart', async () => {
  const server = await testServer({ limits: { chatPerGuest: 1000 } });
  const { match, first } = await conquestAt(server);
  const { ask } = await socketOf(server, first.client);
  expect((await ask('say', { match, id: 'early', text: 'hello' })).code).toBe('notWatching');
  await ask('watch', { match });
  const said = Array.from({ length: LIMITS.chatHistory + 2 }, (_, line) => `line ${line}`);
  await Promise.all(
    [...said, said.at(-1)].map((text) => ask('say', { match, id: text.replace(' ', '-'), text })),
  );

  const later = guestAt(await testServer({ folder: server.folder }), (await first.client.greet()).token);
  expect(texts((await tableOf(later, match)).state)).toEqual(said.slice(2));
});

test.each([
  ['x'.repeat(281), /280/],
  [' \n', /visible/],
  ['a\u202eb', /direction/],
])('a bad line is refused with the cause (%#)', async (text, cause) => {
  const { first } = await conquestAt(await testServer());
  expect((await first.table.say(text)).message).toMatch(cause);
});

test('a player’s line has their seat and the name that they sat down with', async () => {
  const { first, second } = await conquestAt(await testServer());
  const { viewer, view } = first.table.state;
  await first.client.rename(view.players[1 - viewer].name);
  await first.table.say('I resign');
  expect((await fresh(second.table)).chat).toMatchObject([{ seat: viewer, name: view.players[viewer].name }]);
});
