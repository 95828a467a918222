import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { guestAt, rawSocket, testServer } from './testServer.ts';

const greet = ({ url }, body, headers) =>
  fetch(`${url}/api/guest`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });

test('a visitor becomes a guest through a cookie that no script can read or trade for a token', async () => {
  const server = await testServer();
  const first = await greet(server, {});
  expect(first.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax$/);
  const cookie = first.headers.get('set-cookie').split(';')[0];
  const { name, token } = await first.json();
  expect(token).toBeUndefined();

  const again = await greet(server, {}, { cookie });
  expect([(await again.json()).name, again.headers.get('set-cookie').split(';')[0]]).toEqual([name, cookie]);
  expect(cookie).not.toContain((await (await greet(server, { bearer: true }, { cookie })).json()).token);
});

test('a form on another site cannot replace the cookie', async () => {
  const { url } = await testServer();
  const response = await fetch(`${url}/api/guest`, { method: 'POST', body: new URLSearchParams({ a: 'b' }) });
  expect([response.status, response.headers.get('set-cookie')]).toEqual([400, null]);
});

test('a token brings a program back as the same guest, and is not in the store', async () => {
  const server = await testServer();
  const greeting = await guestAt(server).greet();
  expect(await guestAt(server, greeting.token).greet()).toEqual(greeting);
  const stored = readdirSync(server.folder)
    .map((file) => readFileSync(join(server.folder, file), 'latin1'))
    .join();
  expect([stored.includes(greeting.name), stored.includes(greeting.token)]).toEqual([true, false]);
});

test('a socket or request with no known token is refused, and so is another protocol', async () => {
  const server = await testServer();
  const { token } = await guestAt(server).greet();
  const refusals = await Promise.all(
    [{}, { token: 'made-up' }, { token: 7 }, { token, protocol: 0 }].map((auth) => rawSocket(server, auth)),
  );
  expect(refusals.map(({ refusal }) => refusal.code)).toEqual([
    'unknownGuest',
    'unknownGuest',
    'badMessage',
    'outdated',
  ]);
  expect((await fetch(`${server.url}/api/lobby`)).status).toBe(401);
});
