import { once } from 'node:events';
import { createServer } from 'node:http';
import { Client } from '@lairlands/client';
import { expect, heading, link, test } from './fixtures.ts';

/** A public Duel of two people, as its first player has it. */
async function duelOf(clients) {
  await Promise.all(['Ann', 'Bob'].map((name, seat) => clients[seat].rename(name)));
  const { match } = await clients[0].createMatch({ mode: 'duel', rules: 2, listed: true });
  const tables = await Promise.all(clients.map(async (client) => (await client.watch(match)).table));
  await tables[1].join();
  await Promise.all(tables.map((table) => table.pick({ hero: 'warrior', name: 'Rowan' })));
  return tables[0];
}

test('the TV shows a match, also in another site’s frame, and goes on to bots when it ends', async ({
  visit,
  server,
}) => {
  const clients = [0, 1].map(() => new Client({ url: server.url }));
  const table = await duelOf(clients);
  const { match } = table.state;

  const frames = `<iframe src="${server.url}/bare/m/${match}?seat=1" width="600" height="500"></iframe>`;
  const site = createServer((_, response) => response.setHeader('content-type', 'text/html').end(frames));
  await once(site.listen(0, '127.0.0.1'), 'listening');
  const page = await visit(`http://localhost:${site.address().port}`);
  const frame = page.frameLocator('iframe');
  await expect(frame.locator('[inert] [data-table]')).toContainText('Ann');
  await expect(frame.locator('a:visible, nav:visible')).toHaveCount(0);
  expect(await page.context().cookies()).toEqual([]);
  site.close().closeAllConnections();

  await page.goto('/');
  await expect(page.getByRole('region', { name: 'On TV' })).toContainText('Duel · Bout 1');
  await link(page, 'Lairlands TV').click();
  const strip = page.getByRole('region', { name: 'Lairlands TV' });
  await expect(strip).toContainText('Live Duel');
  await expect(link(strip, 'Match page')).toHaveAttribute('href', `/m/${match}?watch`);

  await link(strip, 'Duel').click();
  await expect(link(strip, 'Duel')).toHaveAttribute('aria-current', 'page');
  await expect(page.locator('[data-table]')).toContainText('Ann');
  await table.send({ type: 'resign' });
  await expect(heading(page, 'Match over')).toBeVisible();
  await expect(strip).toContainText('Exhibition of bots', { timeout: 60_000 });
  await expect(page.locator('[data-table]')).toContainText('Warlord');
  for (const client of clients) client.close();
});
