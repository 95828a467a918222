import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { button, createConquest, endTurn, expect, heading, pick, test } from './fixtures.ts';

/** Serves the game under `/game/` only, and lets no WebSocket through. */
async function proxyTo({ url }) {
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url.startsWith('/game/')) return void outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const forwarded = request(url + incoming.url.slice('/game'.length), { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
    outgoing.on('close', () => forwarded.destroy());
  }).on('upgrade', (_, socket) => socket.destroy());
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return proxy;
}

test('behind a proxy at /game/, without WebSocket, over plain http by another name, matches, invites and reloads work', async ({
  visit,
  server,
}) => {
  const proxy = await proxyTo(server);
  const home = `http://lairlands.test:${proxy.address().port}/game/`;
  const host = await visit(home);
  expect(await host.evaluate(() => isSecureContext)).toBe(false);
  const invite = await createConquest(host);
  expect(invite).toContain(`${home}m/`);

  const friend = await visit(invite);
  await button(friend, 'Take the seat').click();
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Romans', 'Thief', 'Rex');
  await expect(heading(host, / turn$/)).toBeVisible();
  const [first, second] = (await heading(host, 'Your turn').isVisible()) ? [host, friend] : [friend, host];
  await endTurn(first);
  await second.reload();
  await expect(heading(second, 'Your turn')).toBeVisible();
  await Promise.all([host.close(), friend.close()]);
  proxy.close().closeAllConnections();
});
