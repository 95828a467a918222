import { button, chronicle, expect, heading, link, settled, test, tile } from './fixtures.ts';

async function tabTo(page, control) {
  await expect(control).toBeVisible();
  for (
    let presses = 0;
    presses < 40 && !(await control.evaluate((element) => element === document.activeElement));
    presses++
  ) {
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

test('a Hunt is finished by keyboard alone @thorough', async ({ visit }) => {
  const page = await visit();
  await tabTo(page, link(page, 'Quick Hunt'));
  await tabTo(page, button(page, 'Fight as Warrior'));
  await expect(button(page, /^Attack/)).toBeVisible();
  while (!(await button(page, 'Play again').isVisible())) {
    await press(page, '1');
    await settled(page);
  }
  await expect(heading(page, /^(Victory|Defeat)$/)).toBeVisible();
});

test('a Conquest turn with an attack is played by keyboard alone', async ({ visit }) => {
  const page = await visit();
  await tabTo(page, link(page, /Learn Conquest/));
  await expect(page.getByRole('grid', { name: 'Map' })).toBeVisible();
  await press(page, '?');
  await expect(page.getByRole('dialog')).toContainText('Next idle unit');
  await press(page, 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await press(page, 'n', 'n');
  await expect(tile(page, 'd4')).toBeFocused();
  await expect(tile(page, 'd4')).toHaveAccessibleName('d4, plains, your Warrior, 60 HP, selected');
  await press(page, 'ArrowDown', 'ArrowDown');
  await expect(page.getByText('Kills the Archer')).toBeVisible();
  await press(page, 'Enter', 'n', 'n', 'a', 'e', 'e');
  await expect(chronicle(page)).toContainText(
    /Your Warrior hits Red’s Archer.*builds a mine.*Round 2 · Your turn/,
  );
});

test('the mute and the speed of animation are remembered @thorough', async ({ visit }) => {
  const page = await visit('/', { reducedMotion: 'no-preference' });
  await button(page, 'Options').click();
  await page.getByLabel('Sound').uncheck();
  await page.getByRole('radio', { name: 'Off' }).check();
  await page.reload();
  await button(page, 'Options').click();
  await expect(page.getByLabel('Sound')).not.toBeChecked();
  await expect(page.locator('html')).toHaveCSS('--tempo', '0');
});
