import { button, createConquest, expect, heading, link, test } from './fixtures.ts';

const call = (page) => link(page, /is waiting in your Conquest/);

test('a host is called in another match, the guide, the file page and a hidden tab @thorough', async ({
  visit,
}) => {
  const host = await visit();
  const invite = await createConquest(host, 'No clock');
  await host.goto('/hunt');
  await button(host, 'Fight as Warrior').click();
  await expect(button(host, /^Attack/)).toBeVisible();
  const before = await button(host, /^Attack/).boundingBox();
  await host.evaluate(() => Object.defineProperty(document, 'hidden', { value: true }));
  const friend = await visit(invite);
  await button(friend, 'Take the seat').click();
  await expect(call(host)).toBeVisible();
  await expect(host).toHaveTitle(/^A match is waiting/);
  expect(await button(host, /^Attack/).boundingBox()).toEqual(before);

  for (const address of ['/learn', '/replay', `${invite}?watch`]) {
    await host.goto(address);
    await expect(call(host)).toBeVisible();
  }
  await button(host, 'Not now').click();
  await link(host, 'Back to my seat').click();
  await expect(button(host, /^Ready/)).toBeVisible();
  await expect(host).toHaveTitle(/^Your turn/);
});

test('a link opens its match with the punctuation of a sentence around it @thorough', async ({ visit }) => {
  const invite = await createConquest(await visit());
  const page = await visit();
  await page.getByLabel('Match code').fill(`Play me (${invite}). Now!`);
  await button(page, /^Open$/).click();
  await expect(button(page, 'Take the seat')).toBeVisible();
  for (const tail of ['.', ')”, see you/soon']) {
    await page.goto(invite + tail);
    await expect(button(page, 'Take the seat')).toBeVisible();
    await expect(page).toHaveURL(invite);
  }
  await page.goto('/rules).');
  await expect(page).toHaveURL('/rules');
  await page.goto('/');
  await page.getByLabel('Match code').fill(`(${invite}?watch).`);
  await button(page, /^Open$/).click();
  await expect(link(page, 'Play instead')).toBeVisible();
});

test('Back starts no search, and the bot game of a quick match is not public @thorough', async ({
  visit,
}) => {
  const page = await visit();
  await link(page, 'Quick match: Duel').click();
  await page.reload();
  await expect(heading(page, 'Looking for a rival')).toBeVisible();
  await link(page, 'Rules').click();
  await page.goBack();
  await expect(button(page, 'Look for a rival')).toBeVisible();
  await page.clock.install();
  await button(page, 'Look for a rival').click();
  await expect(heading(page, 'Looking for a rival')).toBeVisible();
  await page.clock.fastForward(15_000);
  await button(page, /bot$/).click();
  await button(page, 'Fight as Warrior').click();
  await expect(heading(page, / turn$/)).toBeVisible();
  const stranger = await visit();
  await expect(stranger.getByText('Nobody else is playing in public')).toBeVisible();
  await page.goBack();
  await expect(link(page, 'Quick match: Duel')).toBeVisible();
});
