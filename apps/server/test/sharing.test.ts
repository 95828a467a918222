import { get } from 'node:http';
import { fileURLToPath } from 'node:url';
import { MINUTE } from '@lairlands/core';
import { expect, test } from 'vitest';
import { Assets } from '../src/sharing/painting/Assets.ts';
import { Lettering } from '../src/sharing/painting/Lettering.ts';
import { painter } from '../src/sharing/painting/painter.ts';
import { drawInto } from './conquestDrawn.ts';
import { moderatorAt } from './moderating.ts';
import {
  accountAt,
  fresh,
  guestAt,
  huntOf,
  invite,
  PASSWORD,
  PICK,
  tableOf,
  testServer,
} from './testServer.ts';

const webRoot = fileURLToPath(new URL('../../web/dist', import.meta.url));

/** Painting is dear, so most tests read the poster that the painter is given. */
async function sharingServer(parts) {
  const posters = [];
  const paint = async (poster) => posters.push(poster) && Buffer.from(JSON.stringify(poster));
  return { ...(await testServer({ webRoot, paint, ...parts })), posters };
}

/** `fetch` would not send another Host. */
function tagsAt({ url }, path, headers) {
  return new Promise((resolve) =>
    get(url + path, { headers }, async (response) => {
      const page = Buffer.concat(await response.toArray()).toString();
      const tags = [...page.matchAll(/<meta \w+="((?:og|twitter):[\w:]+)" content="([^"]*)">/g)];
      resolve(Object.fromEntries(tags.map(([, name, content]) => [name, content])));
    }),
  );
}

async function pictureAt({ url }, path) {
  return Buffer.from(await (await fetch(`${url}${path}/preview.png`)).arrayBuffer());
}

/** All that a link gives away, less its address. */
async function unfurled(server, match) {
  const tags = JSON.stringify(await tagsAt(server, `/m/${match}`));
  const picture = await pictureAt(server, `/m/${match}`);
  return { tags: tags.replaceAll(match, '').replaceAll(server.url, ''), picture };
}

async function fogMatch(server, pick) {
  const [blue, red] = [guestAt(server), guestAt(server)];
  await Promise.all([blue.rename('Ann'), red.rename('Bob')]);
  const { match } = await blue.createMatch({ mode: 'conquest', options: { size: 11, fog: true }, clock: 0 });
  const tables = [await tableOf(blue, match), await tableOf(red, match)];
  await tables[1].join();
  await tables[0].pick(pick, '00'.repeat(8));
  return { match, tables, begin: () => tables[1].pick(PICK, '11'.repeat(8)) };
}

async function endTurns(tables, turns) {
  for (let turn = 1; turn <= turns; turn++) {
    await Promise.all(tables.map(fresh));
    await tables.find(({ state }) => state.view.place).order({ type: 'endTurn' });
  }
}

test('two worlds that differ only under fog unfurl into the same bytes, until the match is over', async () => {
  const paint = painter(webRoot);
  const server = await sharingServer({ paint: async (poster) => paint(poster) });
  const [live, over] = [[], []];
  for (const world of ['H W . . . . . . . w . h', 'H W . . . . . . a+s . k h']) {
    const { match, tables, begin } = await fogMatch(server, PICK);
    await begin();
    await endTurns(tables, 8);
    await drawInto(server, match, world, { fog: true, round: 5 });
    live.push(await unfurled(server, match));
    await tables[0].send({ type: 'resign' });
    over.push(await tagsAt(server, `/m/${match}`));
  }
  expect(live[0].tags).toMatch(/Round \d\. Glory: \d+ – \d+/);
  expect([live[1].tags, live[1].picture.equals(live[0].picture)]).toEqual([live[0].tags, true]);
  const [png] = live.map(({ picture }) => picture);
  expect([png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    'PNG',
    1200,
    630,
  ]);
  expect(over[0]['og:description']).toContain('Bob wins. Resigned.');
  expect(new Set(over.map((tags) => tags['og:image'].split('?')[1])).size).toBe(2);
});

test('a hidden pick changes nothing, before the start or behind the delay', async () => {
  const server = await sharingServer();
  const seen = [];
  for (const pick of [PICK, { faction: 'romans', hero: 'thief', name: 'Hidden' }]) {
    const { match, begin } = await fogMatch(server, pick);
    const picking = await unfurled(server, match);
    await begin();
    seen.push([picking, await unfurled(server, match)]);
  }
  expect(seen[0]).toEqual(seen[1]);
});

test('today’s daily run unfurls as a match that does not exist, even for its player', async () => {
  const server = await sharingServer();
  const guest = guestAt(server);
  const { match } = await guest.beginDaily();
  const headers = { cookie: `lairlands_guest=${(await guest.greet()).token}` };
  expect(await tagsAt(server, `/m/${match}`, headers)).toEqual(await tagsAt(server, '/m/22222222'));
  expect(await pictureAt(server, `/m/${match}`)).toEqual(await pictureAt(server, ''));
});

test('a name stays text in the tags', async () => {
  const server = await sharingServer();
  const guest = guestAt(server);
  await guest.rename('"><b>$& 山田');
  const { match } = (await huntOf(guest)).state;
  expect((await tagsAt(server, `/m/${match.toLowerCase()}`))['twitter:title']).toBe(
    'Hunt: &#34;&#62;&#60;b&#62;$&#38; 山田',
  );
});

test('a name is drawn as outlines that fit, and gives way if the fonts lack its letters', () => {
  const lettering = new Lettering(new Assets(webRoot));
  const set = (text) =>
    lettering.set({ text, otherwise: 'Blue' }, { face: 'heading', size: 40, maxWidth: 300, fill: '#fff' });
  for (const name of ['Жанна', 'Δέλτα', 'Nguyễn', 'Łódź', '</g><script>', 'W'.repeat(24)]) {
    expect(set(name)).not.toEqual(set('Blue'));
    expect(set(name).width).toBeLessThan(300.01);
    expect(set(name).svg).toMatch(/^<g [^<>]+>(<path d="[MLQCZ\d .-]*" [^<>]+><\/path>)+<\/g>$/);
  }
  for (const name of ['山田', 'Ali محمد', '🐉']) expect(set(name)).toEqual(set('Blue'));
  for (const name of ['🐉 Ada', '𝓐𝓭𝓪', 'Ad\u0336a']) expect(set(name)).toEqual(set('Ada'));
});

test('a picture’s address follows a trusted proxy, and a forged header reaches only its own answer', async () => {
  const image = async (server, headers) =>
    (await tagsAt(server, '/tv/duel', headers))['og:image']?.split('?')[0];
  const forwarded = {
    'x-forwarded-host': 'play.test',
    'x-forwarded-proto': 'https',
    'x-forwarded-prefix': '/game/',
  };
  const direct = await sharingServer();
  expect(await image(direct, { host: 'other.test' })).toBe('http://other.test/tv/preview.png');
  expect(await image(direct, { host: 'a"><b' })).toBeUndefined();
  expect(await image(direct, forwarded)).toBe(`${direct.url}/tv/preview.png`);
  expect((await fetch(`${direct.url}/tv`)).headers.get('cache-control')).toBe('private, no-cache');

  const proxied = await sharingServer({ proxy: { proxies: 1, origins: [] } });
  expect(await image(proxied, forwarded)).toBe('https://play.test/game/tv/preview.png');
  expect(await image(proxied, { ...forwarded, 'x-forwarded-prefix': '@other.test' })).toBeUndefined();
  const named = await sharingServer({ proxy: { proxies: 0, origins: ['https://play.test'] } });
  expect(await image(named, { host: 'other.test' })).toBe('https://play.test/tv/preview.png');
});

test('a crowd shares one painting, new ones are limited, and none is kept for long', async () => {
  const server = await sharingServer({ limits: { picturesPerAddress: 2 } });
  const ask = (path, headers) => fetch(`${server.url}${path}/preview.png`, { headers });
  const path = `/m/${(await invite(server)).match}`;
  const first = await ask(path);
  const crowd = await Promise.all([
    ask(path),
    ask(path),
    ask(path, { 'if-none-match': first.headers.get('etag') }),
  ]);
  const statuses = [...crowd, await ask('/tv'), await ask('')].map(({ status }) => status);
  expect([statuses, server.posters.length]).toEqual([[200, 200, 304, 200, 429], 2]);
  await server.pass(MINUTE);
  expect([(await ask(path)).status, server.posters.length]).toEqual([200, 3]);
});

test('a deleted account’s name leaves a picture that was kept, at any of its addresses', async () => {
  const server = await sharingServer();
  const account = await accountAt(server, 'Forgotten');
  const { match } = (await huntOf(account)).state;
  const address = (await tagsAt(server, `/m/${match}`))['og:image'];
  const before = await fetch(address);
  expect([await before.text(), before.headers.get('cache-control')]).toEqual([
    expect.stringContaining('Forgotten'),
    'no-cache',
  ]);
  expect(await account.account.delete(PASSWORD)).toMatchObject({ ok: true });
  const headers = { 'if-none-match': before.headers.get('etag') };
  await expect.poll(async () => (await fetch(address, { headers })).text()).toMatch(/^\{(?!.*Forgotten)/);
});

test('a name that a moderator removes is gone at once for spectators who trail the match', async () => {
  const server = await sharingServer();
  const { match, tables, begin } = await fogMatch(server, { ...PICK, name: 'Slur' });
  await begin();
  await endTurns(tables, 8);
  const watcher = await tableOf(guestAt(server), match);
  const told = async () => {
    const { tags, picture } = await unfurled(server, match);
    return [tags, picture, JSON.stringify(await fresh(watcher))].join();
  };
  expect(await told()).toMatch(/Ann.*Slur/);
  const warden = await moderatorAt(server);
  await warden.moderation.act({ type: 'rename', whom: { match, seat: 0 }, name: 'Meek', reason: 'Be kind' });
  await tables[1].until(({ view }) => view.players[0].name === 'Meek');
  expect(await told()).not.toMatch(/\bAnn\b|Slur/);
  expect(watcher.state.view).toMatchObject({
    game: { round: 2 },
    players: [{ name: 'Meek' }, { name: 'Bob' }],
  });
});

test('a tournament unfurls with its title and its places', async () => {
  const server = await sharingServer();
  const { tournaments } = await accountAt(server, 'Host');
  const { tournament } = await tournaments.create({
    title: 'Cup <1>',
    format: 'swiss',
    mode: 'duel',
    capacity: 8,
  });
  expect(await tagsAt(server, `/t/${tournament}/tv`)).toMatchObject({
    'og:title': 'Cup &#60;1&#62;',
    'og:description': 'Swiss · Duel · 0 of 8 places taken. Join in your browser.',
    'og:image': expect.stringContaining(`/t/${tournament}/preview.png`),
  });
});

test('only the bare view may be framed', async () => {
  const { url } = await sharingServer();
  const guardsOf = async (path) => {
    const { headers } = await fetch(url + path);
    const policy = headers.get('content-security-policy');
    expect(policy).toContain("script-src 'self'");
    return [headers.get('x-frame-options'), policy.includes("frame-ancestors 'none'")];
  };
  for (const path of ['/bare/tv', '/bare/m/22222222']) expect(await guardsOf(path)).toEqual([null, false]);
  for (const path of [
    '/',
    '/index.html',
    '/tv',
    '/m/22222222?bare',
    '/bare',
    '/barely/tv',
    '/me/bare/',
    '/api/rules',
  ])
    expect(await guardsOf(path)).toEqual(['DENY', true]);
});
