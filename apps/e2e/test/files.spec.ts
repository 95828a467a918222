import { readFileSync } from 'node:fs';
import { button, chronicle, cut, expect, heading, settled, test } from './fixtures.ts';

const RELEASED = readFileSync(new URL('../../server/test/formats/1/duel.json', import.meta.url), 'utf8');
const [FILE, WORKER] = ['**/api/matches/*/file', '**/worker-*.js'];

const verdict = (page) => page.getByRole('dialog').getByRole('status');
const failure = (page, what) => page.getByRole('alert').filter({ hasText: what });
const retry = (page, what) => failure(page, what).getByRole('button', { name: 'Try again' }).click();
const choose = (page, bytes) =>
  page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(bytes) });

async function check(page, text) {
  await page.goto('/replay');
  await choose(page, text);
  await button(page, 'Check the dice').click();
}

async function hunt(page) {
  await button(page, 'Fight as Warrior').click();
  const [attack, again] = [button(page, /^Attack/), button(page, 'Play again')];
  await expect(attack).toBeVisible();
  while (!(await again.isVisible())) {
    await attack.click();
    await settled(page);
    await expect(attack.or(again)).toBeVisible();
  }
}

test('a released file opens however it was saved again, and opening it asks the server nothing', async ({
  visit,
}) => {
  const page = await visit('/replay');
  const asked = [];
  page.on('request', (request) => request.url().includes('/matches') && asked.push(request.url()));
  const saved = `\ufeff${JSON.stringify(JSON.parse(RELEASED), null, 4).replaceAll('\n', '\r\n')}`;
  for (const bytes of [saved, Buffer.from(saved, 'utf16le'), Buffer.from(saved, 'utf16le').swap16()]) {
    await page.reload();
    await choose(page, bytes);
    await expect(page.getByText('李雷').first()).toBeVisible();
  }
  await expect(
    page.getByText(/choices were best \d+ of \d+ times; the worst cut the chance from \d+% to \d+%/),
  ).toBeVisible();
  expect(asked).toEqual([]);

  await button(page, 'Check the dice').click();
  await expect(verdict(page)).toContainText(/the file is unconfirmed.*has no match.*Not proved: who played/);
  await page.reload();
  await choose(page, RELEASED.replace('"rules":1', '"rules":0'));
  await expect(page.getByRole('alert')).toContainText('opening.rules is missing or wrong');
});

test('a file with another name is caught by the server’s copy, or else by the browser’s note @thorough', async ({
  visit,
}) => {
  const page = await visit('/hunt');
  await hunt(page);
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const real = readFileSync(await download.path(), 'utf8');
  const forged = real.replaceAll(/"guest":"seat0","name":"[^"]+"/g, '"guest":"seat0","name":"Eve"');

  const stranger = await visit();
  await check(stranger, real);
  await expect(verdict(stranger)).toContainText(/The dice were fair.*same as this server’s copy/);
  const mend = await cut(stranger, FILE);
  await check(stranger, forged);
  await expect(verdict(stranger)).toContainText(/unconfirmed.*could not be asked.*Not proved: who played/);
  await mend();
  await button(stranger, 'Ask the server again').click();
  await expect(verdict(stranger)).toContainText('differs from this server’s copy');

  await cut(page, FILE);
  await check(page, forged);
  await expect(verdict(page)).toContainText('differ from those that this browser saw');
});

test('the odds, replay, review, check and record all come back after a failed fetch @thorough', async ({
  visit,
}) => {
  const page = await visit();
  let mendWorker = await cut(page, WORKER);
  await Promise.all([
    page.waitForEvent('requestfailed', (request) => request.url().includes('/worker-')),
    page.goto('/hunt'),
  ]);
  await mendWorker();
  await expect(button(page, 'Fight as Warrior')).toContainText(/\d% Ogre/, { timeout: 20_000 });

  mendWorker = await cut(page, WORKER);
  const mendFile = await cut(page, FILE);
  await page.reload();
  await hunt(page);
  await expect(failure(page, 'The record of this match')).toBeVisible();
  await mendFile();
  await retry(page, 'The record of this match');
  await expect(button(page, /^Replay/)).toBeEnabled();
  await expect(failure(page, 'The review')).toBeVisible();
  await button(page, 'Check the dice').click();
  await expect(failure(page, 'The check')).toBeVisible();
  await mendWorker();
  await retry(page, 'The check');
  await expect(verdict(page)).toContainText('The dice were fair');
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await retry(page, 'The review');
  await expect(page.getByText(/^Your choices/)).toBeVisible();

  const mendGuest = await cut(page, '**/api/guest/*');
  await page.goto('/me');
  await expect(button(page, 'Try again')).toHaveCount(2);
  await mendGuest();
  await retry(page, 'Your record');
  await retry(page, 'Your past matches');
  for (const name of ['Hunt', 'Past matches']) await expect(heading(page, name)).toBeVisible();

  mendWorker = await cut(page, WORKER);
  await page.goto('/replay');
  await choose(page, RELEASED);
  await expect(page.getByRole('alert')).toContainText('did not arrive');
  await mendWorker();
  await choose(page, RELEASED);
  await button(page, 'Chronicle').click();
  await expect(chronicle(page)).toBeVisible();
});
