import { button, cut, expect, heading, link, test } from './fixtures.ts';

test('a page and a mode whose code did not arrive can be tried again', async ({ visit }) => {
  const page = await visit();
  const mendPage = await cut(page, '**/NewHuntPage-*.js');
  // Cut in advance, since a route that is added while the page reloads may not take hold.
  const mendMode = await cut(page, '**/huntUi-*.js');
  await link(page, 'Quick Hunt').click();
  await expect(page.getByText('did not arrive')).toBeVisible();
  await mendPage();
  await button(page, 'Try again').click();

  await button(page, 'Fight as Warrior').click();
  await expect(heading(page, 'That did not work')).toBeVisible();
  await mendMode();
  await button(page, 'Try again').click();
  await expect(button(page, /^Attack/)).toBeVisible();
});

test('a lobby that did not arrive says so, and can be tried again @thorough', async ({ visit }) => {
  const page = await visit('/healthz');
  // With a socket, the lobby would come back by itself.
  await cut(page, '**/socket.io/**');
  await page.routeWebSocket(/socket\.io/, () => {});
  const mend = await cut(page, '**/api/lobby*');
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('The list of matches could not be loaded');
  await mend();
  await button(page, 'Try again').click();
  await expect(page.getByText('is playing in public')).toBeVisible();
});
