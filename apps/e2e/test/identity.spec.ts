import { builtServer } from '../../server/test/builtServer.ts';
import { button, createConquest, expect, heading, link, test } from './fixtures.ts';
import { confirm } from './pairs.ts';

const nameOn = (page) => page.locator('.TopBar_guestName');

async function rename(page, name) {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Save').click();
  await expect(nameOn(page)).toHaveText(name);
}

test('a device link keeps the browser’s own match, works after a refused one, and is followed by every tab @thorough', async ({
  visit,
}) => {
  const desk = await visit('/me');
  await rename(desk, 'Desk');
  await button(desk, 'Make a secret link').click();
  const secretLink = await desk.getByRole('textbox', { name: 'Secret link' }).inputValue();

  const seatTab = await visit();
  const invite = await createConquest(seatTab);
  const [homeTab, linkTab] = [await seatTab.context().newPage(), await seatTab.context().newPage()];
  await homeTab.goto('/');
  // The browser itself complains of a 404.
  await linkTab.route(
    '**/api/guest/move',
    async (route) => route.fulfill({ response: await route.fetch(), status: 400 }),
    { times: 1 },
  );
  await linkTab.goto('/move#spent');
  await button(linkTab, 'Bring them here').click();
  await expect(linkTab.getByText('used or has expired')).toBeVisible();
  await linkTab.goto(`${secretLink}.`);
  await button(linkTab, 'Bring them here').click();

  await expect(heading(linkTab, 'Desk')).toBeVisible();
  await expect(nameOn(homeTab)).toHaveText('Desk');
  await desk.goto(`${invite}?seat=1`);
  await expect(heading(desk, 'Waiting for your friend')).toBeVisible();
  await button(seatTab, 'Cancel the match').click();
  await seatTab.getByRole('dialog').getByRole('button', { name: 'Cancel the match' }).click();
  await expect(heading(desk, 'Called off')).toBeVisible();
});

test('two servers on one host each keep their guest @thorough', async ({ visit, server }) => {
  const other = await builtServer();
  try {
    const page = await visit('/me');
    await rename(page, 'Here');
    await page.goto(`${other.url}/me`);
    await rename(page, 'There');
    for (const [{ url }, name] of [
      [server, 'Here'],
      [other, 'There'],
    ]) {
      await page.goto(url);
      await expect(nameOn(page)).toHaveText(name);
    }
  } finally {
    await other.remove();
  }
});

test('with cookies blocked, one sentence says so and no more guests are made @thorough', async ({
  browser,
  server,
}) => {
  const page = await browser.newPage();
  let guests = 0;
  await page.route('**/api/guest', async (route) => {
    guests++;
    const response = await fetch(route.request().url(), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: '{}',
    });
    await route.fulfill({ json: await response.json() });
  });
  await page.clock.install();
  await page.goto(server.url);
  await expect(page.getByRole('status').getByText('This browser blocks cookies')).toBeVisible();
  await page.clock.runFor(60_000);
  await button(page, 'Watch two bots').click();
  await expect(page.getByText('This browser blocks cookies').first()).toBeVisible();
  expect(guests).toBe(2);
  await page.close();
});

test('who aborts a quick match waits a little, and the search then starts by itself @thorough', async ({
  visit,
}) => {
  const [one, other] = [await visit(), await visit()];
  for (const page of [one, other]) await link(page, 'Quick match: Duel').click();
  for (const page of [other, one]) await button(page, 'Fight as Warrior').click();
  await confirm(one, 'Abort');
  await link(one, 'Find a rival').click();
  await expect(heading(one, 'A short wait')).toBeVisible();
  await link(other, 'Find a rival').click();
  await expect(heading(one, 'Choose your hero')).toBeVisible();
});
