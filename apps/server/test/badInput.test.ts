import { expect, test } from 'vitest';
import { conquestAt, endTurnMessage, socketOf, testServer } from './testServer.ts';

test('a malformed message gets a code and a sentence, and changes nothing', async () => {
  const server = await testServer();
  const { match, first } = await conquestAt(server);
  const { ask } = await socketOf(server, first.client);
  const good = endTurnMessage(first.table);
  const order = (given) => ({ ...good, command: { ...good.command, order: given } });
  const before = await ask('watch', { match });

  for (const [event, message, code] of [
    ['command', null, 'badMessage'],
    ['command', { ...good, id: 7 }, 'badMessage'],
    ['command', { ...good, command: JSON.parse(`${'['.repeat(500)}${']'.repeat(500)}`) }, 'badMessage'],
    ['command', order({ type: 'attack' }), 'badMessage'],
    ['command', order({ type: 'disband', unit: '__proto__' }), 'badMessage'],
    ['command', order({ type: 'disband', unit: 'b99' }), 'noSuchUnit'],
    ['command', { ...good, match: 'NOSUCH' }, 'unknownMatch'],
    ['watch', { match: true }, 'badMessage'],
    ['watch', { match: "'; drop table steps; --" }, 'unknownMatch'],
    ['unwatch', [], 'badMessage'],
    ['constructor', {}, 'unknownEvent'],
  ]) {
    expect(await ask(event, message)).toEqual({ ok: false, code, message: expect.stringMatching(/\.$/) });
  }
  expect(await ask('watch', { match })).toEqual(before);
});

test('a message with no callback, or an oversized one, closes that socket alone', async () => {
  const server = await testServer();
  const { first } = await conquestAt(server);
  for (const args of [[endTurnMessage(first.table)], ['x'.repeat(20_000), () => {}]]) {
    const { socket } = await socketOf(server, first.client);
    await new Promise((resolve) => socket.on('disconnect', resolve).emit('command', ...args));
  }
  // The second is short enough in characters, but not in bytes.
  for (const name of [' '.repeat(20_000), '龍'.repeat(6000)])
    expect((await first.table.pick({ name })).code).toBe('tooLarge');
  expect((await first.table.order({ type: 'endTurn' })).ok).toBe(true);
});

test.each([
  ['guest', '{"bearer":', 400, 'badMessage'],
  ['guest', '{"bearer":"yes"}', 400, 'badMessage'],
  ['guest', JSON.stringify({ pad: 'x'.repeat(20_000) }), 413, 'tooLarge'],
  ['nowhere', '{}', 404, 'unknownRoute'],
])('a bad request to %s is refused in JSON (%#)', async (path, body, status, code) => {
  const { url } = await testServer();
  const response = await fetch(`${url}/api/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  expect([response.status, (await response.json()).code]).toEqual([status, code]);
});
