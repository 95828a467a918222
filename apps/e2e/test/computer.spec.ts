import { button, chronicle, expect, heading, link, pick, settled, test, tile } from './fixtures.ts';
import { confirm } from './pairs.ts';

test('a visitor plays the computer under fog, and takes back an order', async ({ visit }) => {
  const page = await visit();
  await link(page, 'Play the computer').click();
  await page.getByRole('radio', { name: 'Knight' }).check();
  await page.getByLabel('Fog of war').check();
  await button(page, 'Start the match').click();
  await pick(page, 'Greeks', 'Warrior', 'Ada');
  await expect(heading(page, 'Your turn')).toBeVisible();
  await expect(tile(page, 'k11')).toHaveAccessibleName(/under fog.*red’s capital/);
  await expect(button(page, /red’s (hero|Warrior|Worker|Settler)/)).toHaveCount(0);

  await button(page, /your Worker/).click();
  await button(page, /^Build a/).click();
  await expect(tile(page, 'b3')).toHaveAccessibleName(/farm|mine/);
  await settled(page);
  await button(page, 'Undo').click();
  await settled(page);
  await expect(tile(page, 'b3')).not.toHaveAccessibleName(/farm|mine/);
  await expect(button(page, 'Undo')).toBeDisabled();

  const spectator = await visit();
  await link(spectator, /under fog/).click();
  await expect(heading(spectator, 'behind the fog')).toBeVisible();
  await confirm(page, 'Resign');
  await expect(spectator.getByRole('dialog')).toContainText('Knight wins');
  await button(page, 'Look at the map').click();
  await expect(button(page, /red’s Warrior/).first()).toBeVisible();
});

test('a visitor watches two bots @thorough', async ({ visit }) => {
  const page = await visit();
  await button(page, 'Watch two bots').click();
  await expect(chronicle(page)).toContainText(/Blue.* moves/);
  await expect(button(page, 'End turn')).toHaveCount(0);
});
