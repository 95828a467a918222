import { button, chronicle, expect, heading, link, settled, test } from './fixtures.ts';

async function fightToTheEnd(page) {
  await settled(page);
  while (!(await button(page, 'Play again').isVisible())) {
    await button(page, /^Attack/).click();
    await settled(page);
  }
}

const healthShown = (page) => page.getByText(/^\d+ \/ \d+ HP$/).allTextContents();

test('a player finishes a Hunt and starts another while a spectator follows', async ({ visit }) => {
  const hunter = await visit('/', { reducedMotion: 'no-preference' });
  await link(hunter, 'Fight a monster').click();
  await link(hunter, /^Hunt/).click();
  await expect(button(hunter, 'Fight as Warrior')).toBeVisible();
  await hunter.getByLabel('Your hero’s name').fill('<b>Zoë</b>');
  await button(hunter, 'Fight as Warrior').click();
  await expect(button(hunter, 'Flee')).toBeDisabled();

  const spectator = await visit();
  await link(spectator, /Hunt Round 1.*<b>Zoë<\/b> the Warrior · 125 HP/).click();
  await expect(hunter.getByText('1 watching')).toBeVisible();
  await expect(button(spectator, /^Attack/)).toHaveCount(0);

  await fightToTheEnd(hunter);
  await expect(heading(hunter, /^(Victory|Defeat)$/)).toBeVisible();
  await expect(heading(spectator, /<b>Zoë<\/b> (slays|falls to)/)).toBeVisible();
  expect(await healthShown(spectator)).toEqual(await healthShown(hunter));
  await expect(chronicle(spectator)).not.toContainText(/\byou\b/i);

  const first = hunter.url();
  await button(hunter, 'Play again').click();
  await expect(hunter).not.toHaveURL(first);
  await expect(spectator).toHaveURL(hunter.url().replace('seat=1', 'watch'));
  await button(hunter, /^Attack/).click();
  await expect(chronicle(spectator)).toContainText(/Zoë<\/b> (hits|misses)/);
});

test('the first blow is three clicks away, and a reload or a killed server loses nothing @thorough', async ({
  visit,
  server,
}) => {
  const page = await visit();
  await link(page, 'Quick Hunt').click();
  await button(page, 'Fight as Warrior').click();
  await button(page, /^Attack/).click();
  await expect(chronicle(page)).toContainText(/You (hit|miss)/);
  await settled(page);
  const story = await chronicle(page).textContent();

  await page.reload();
  await expect(chronicle(page)).toHaveText(story);
  await server.kill();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  // One attack can neither slay a monster nor cost the Warrior's life, so there is a second to give.
  await button(page, /^Attack/).click();
  await server.restart();
  await expect(chronicle(page).getByText(/^You (hit|miss)/)).toHaveCount(2);
  await expect(page.getByText('Reconnecting')).toBeHidden();
});

test('a private classic Hunt is only in its hunter’s list, can be fled, and the name is remembered @thorough', async ({
  visit,
}) => {
  const page = await visit('/hunt');
  await page.getByLabel('Your hero’s name').fill('   ');
  await expect(page.getByRole('alert')).toContainText('at least one visible character');
  await page.getByLabel('Your hero’s name').fill('李雷');
  await page.getByLabel('Classic').check();
  await page.getByLabel('Private').check();
  await button(page, 'Fight as Sorceress').click();
  await expect(heading(page, 'Classic Hunt')).toBeVisible();

  await link(page, 'Lairlands').click();
  await expect(page.getByText('is playing in public')).toBeVisible();
  await link(page, /^Hunt.*Your turn/).click();
  // No plain blow can take the Sorceress's 75 HP.
  await settled(page);
  while (await button(page, 'Flee').isDisabled()) {
    await button(page, /^Heal/).click();
    await settled(page);
  }
  await button(page, 'Flee').click();
  await expect(heading(page, 'Fled')).toBeVisible();
  await link(page, 'Change hero').click();
  await page.reload();
  await expect(page.getByLabel('Your hero’s name')).toHaveValue('李雷');
});
