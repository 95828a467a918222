import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { builtServer } from '../../server/test/builtServer.ts';

export { expect };

export const test = base.extend({
  server: async ({ browser: _ }, use) => {
    const server = await builtServer();
    await use(server);
    await server.remove();
  },

  /** Opens an address as a new guest. An error in any page fails the test. */
  visit: async ({ browser, server }, use) => {
    const errors = [];
    const contexts = [];
    await use(async (address = '/', options = {}) => {
      const context = await browser.newContext({ baseURL: server.url, reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('weberror', (error) => errors.push(error.error().message));
      context.on('console', (message) => {
        // The browser complains when the server has no copy of a file's match, or holds back a daily run's.
        if (/status of 40[49]/.test(message.text()) && message.location().url.endsWith('/file')) return;
        // The browser itself complains while a test has the server down.
        if (
          message.type() === 'error' &&
          !/net::ERR_|WebSocket connection|status of 400/.test(message.text())
        )
          errors.push(`${message.text()} (${message.location().url})`);
      });
      const page = await context.newPage();
      await page.goto(address);
      return page;
    });
    await Promise.all(contexts.map((context) => context.close()));
    expect(errors).toEqual([]);
  },
});

export const button = (page, name) => page.getByRole('button', { name });
export const link = (page, name) => page.getByRole('link', { name });
export const heading = (page, name) => page.getByRole('heading', { name });
export const tile = (page, at) => page.locator(`[data-tile="${at}"]`);
export const chronicle = (page) => page.getByRole('log').first();

/** Gives the page's guest an account. The page shows it from its next load. */
export async function claim(page, handle) {
  const status = await page.evaluate(
    async (body) => {
      const headers = { 'content-type': 'application/json' };
      return (await fetch('/api/account', { method: 'POST', headers, body })).status;
    },
    JSON.stringify({ handle, password: 'correct horse battery' }),
  );
  expect(status).toBe(200);
}

export async function fromMenu(page, name) {
  await button(page, 'Menu').click();
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/** Waits until the last click has been answered and shown. */
export const settled = (page) => expect(page.getByRole('main')).toHaveAttribute('aria-busy', 'false');

/** Every tile's label, in the same words whoever looks. */
export async function position(page, side) {
  const labels = await page
    .locator('[data-tile]')
    .evaluateAll((tiles) => tiles.map((each) => each.ariaLabel));
  return labels.map((label) => label.replaceAll('your ', `${side}’s `));
}

/** With something left undone, the first press only warns. */
export async function endTurn(page, press = (control) => control.click()) {
  const control = button(page, /^End turn/);
  await press(control);
  if (await control.filter({ hasText: /^End turn\?/ }).isVisible()) await press(control);
  await settled(page);
}

const dieToSpend = (page) => page.getByRole('group', { name: 'Dice' }).getByRole('button');

/** In a foray, gives the last die in the tray, or the one at `place`, to an action. */
export async function spendDie(page, action, place = -1) {
  await dieToSpend(page).nth(place).click();
  await page.getByRole('group', { name: 'Actions' }).getByRole('button', { name: action }).click();
  await settled(page);
}

export async function createConquest(page, ...settings) {
  await link(page, 'Play a friend').click();
  for (const name of ['11 × 11', ...settings]) await page.getByRole('radio', { name }).check();
  await button(page, 'Create the match').click();
  return page.getByLabel('Link to this match').inputValue();
}

export async function pick(page, faction, hero, name) {
  await page.getByRole('radio', { name: faction }).check();
  await page.getByRole('radio', { name: hero }).check();
  await page.getByLabel('Your hero’s name').fill(name);
  await button(page, 'Ready').click();
}

/** Fails with whatever axe finds on the page, once `landmark` is there. */
export async function audit(page, landmark = page.getByRole('main')) {
  await expect(landmark).toBeVisible();
  // The game has no frames, so axe needs no second page to join their results, nor a path to each thing that passes.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  expect(
    violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html, failureSummary }) => `${id}: ${html.slice(0, 120)} ${failureSummary}`),
    ),
  ).toEqual([]);
}

/** Fails every request for an address. Returns the function that lets them through again. */
export async function cut(page, address) {
  await page.context().route(address, (route) => route.abort());
  return () => page.context().unroute(address);
}
