import { audit, button, claim, expect, fromMenu, heading, link, test } from './fixtures.ts';

const board = (page) =>
  page.locator('section', { has: heading(page, 'Today’s board') }).getByRole('listitem');

async function giveUp(page) {
  await fromMenu(page, 'Give up');
  await page.getByRole('dialog').getByRole('button', { name: 'Give up' }).click();
}

test('the start page remembers the depth, resumes a run, and its end is written in the book @thorough', async ({
  visit,
}) => {
  const page = await visit();
  await link(page, 'Fight a monster').click();
  await expect(page.getByRole('radio', { name: 'Usual' })).toBeChecked();
  await audit(page, page.getByText('New here? Try Gentle'));
  await page.getByRole('radio', { name: /^1 Gentle/ }).check();
  await button(page, 'Delve as Thief').click();
  await page
    .getByRole('button', { name: /^Enter/ })
    .first()
    .click();
  await expect(button(page, /^End round/)).toBeVisible();

  await page.goto('/delve');
  await expect(page.getByRole('radio', { name: /^1 Gentle/ })).toBeChecked();
  await link(page, /the Thief Room 1.*Resume/).click();
  await giveUp(page);
  await expect(link(page, /Change hero/)).toBeVisible();

  await page.goto('/delve');
  await expect(button(page, 'Delve as Thief')).toContainText('Your best: 0');
  await link(page, /^Book/).click();
  await expect(page.getByRole('row', { name: /^Gentle/ }).getByRole('link')).toHaveText('0 room 1');
  await audit(page, page.getByText(/^[1-3] of \d+ monsters and 0 of \d+ relics/));
  await page.getByRole('main').getByRole('button').first().click();
  await audit(page, page.getByRole('list', { name: 'Its moves' }));
});

test('a daily run is shared over plain http, ranked, and shown only to those who have played', async ({
  visit,
  server,
}) => {
  const lan = server.url.replace(/\/\/[^:]+/, '//lairlands.test');
  const first = await visit(`${lan}/daily`);
  await button(first, 'Play today’s Delve').click();
  await giveUp(first);
  await expect(first.getByText('you would be rank 1 of 1. Streak: 1 day.')).toBeVisible();
  await button(first, 'Copy your result').click();
  await expect(button(first, 'Copied')).toBeVisible();
  await expect(first.getByLabel('Your result')).toHaveValue(
    / · 0 points\n🏳️\nhttp:\/\/lairlands\.test:\d+\/daily$/,
  );

  await claim(first, 'Ada');

  const second = await visit(`${new URL(first.url()).pathname}?watch`);
  await expect(link(second, 'Go to today’s Delve')).toBeVisible();
  await claim(second, 'Bob');
  await link(second, 'Go to today’s Delve').click();
  await expect(board(second)).toHaveCount(1);
  await expect(board(second).getByRole('link')).toHaveCount(0);
  await audit(second);
  await button(second, 'Play today’s Delve').click();
  await giveUp(second);
  await link(second, 'See the board').click();
  await expect(board(second).last()).toContainText('you');
  await audit(second);
  await board(second).getByRole('link').first().click();
  await expect(second.getByRole('slider')).toBeVisible();
});

test('the daily page turns over when the server’s day ends, whatever the device’s clock says @thorough', async ({
  visit,
}) => {
  const page = await visit('/healthz');
  await page.clock.install({ time: new Date('2001-01-01T12:00Z') });
  // In the other half of the year, so that the two days cannot read alike.
  const [eve, evesName] = new Date().getMonth() < 6 ? ['2025-10-01', '1 October'] : ['2025-04-01', '1 April'];
  const lastSeconds = async (route) => {
    const json = await (await route.fetch()).json();
    await route.fulfill({ json: { ...json, day: eve, msLeft: 30_000 } });
  };
  await page.route('**/api/daily', lastSeconds);
  await page.goto('/daily');
  await expect(page.getByText(evesName)).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/0:\d\d left/);
  await page.unroute('**/api/daily');
  await page.clock.runFor(32_000);
  await expect(page.getByText(evesName)).toBeHidden();
  await expect(button(page, 'Play today’s Delve')).toBeVisible();
});
