import { button, chronicle, expect, settled, test } from './fixtures.ts';

const swings = (page) => chronicle(page).getByText(/^You (hit|miss)/);

/** Stops every frame of the playback from ending by itself. The page's other timers are shorter or longer. */
function holdFrames() {
  const { setTimeout } = window;
  window.setTimeout = (callback, ms, ...rest) =>
    ms >= 300 && ms <= 1400 ? 0 : setTimeout(callback, ms, ...rest);
}

test('a choice during the playback skips it and counts, but a double click is one choice @thorough', async ({
  visit,
}) => {
  const page = await visit('/hunt', { reducedMotion: 'no-preference' });
  await page.getByLabel('Classic').check();
  await button(page, 'Fight as Sorceress').click();
  await settled(page);
  await page.evaluate(holdFrames);
  // One attack can neither slay a monster nor, in a classic Hunt, cost the Sorceress her life.
  await button(page, /^Attack/).dblclick();
  await expect(button(page, 'Skip')).toBeVisible();
  await expect(swings(page)).toHaveCount(0);

  // A press that follows at once would be a double tap's second.
  await expect(async () => {
    await button(page, /^Heal/).click();
    await expect(chronicle(page)).toContainText('You use Heal', { timeout: 2000 });
  }).toPass();
  await expect(swings(page)).toHaveCount(1);
});

test('with no picture a Hunt can be fought, and its caption tells what the chronicle does @thorough', async ({
  visit,
}) => {
  const page = await visit('/healthz');
  await page.route('**/*.webp', (route) => route.abort());
  await page.goto('/hunt');
  await button(page, 'Fight as Warrior').click();
  await settled(page);
  await expect(page.locator('[data-pose] svg')).toHaveCount(2);
  while (!(await button(page, 'Play again').isVisible())) {
    const told = await chronicle(page).locator('p').count();
    await button(page, /^Attack/).click();
    await expect(chronicle(page).locator('p')).not.toHaveCount(told);
    await settled(page);
    const news = (await chronicle(page).locator('p').allTextContents()).slice(told);
    await expect(page.locator('[data-caption]')).toHaveText(news.join(' '));
  }
});
