import { capitalised, newestRules } from '@lairlands/core';
import { rulesOf } from '@lairlands/core/conquest';
import { TRAITS } from '@lairlands/core/conquest/units';
import { audit, button, endTurn, expect, heading, link, pick, settled, test } from './fixtures.ts';

const { arts, units, decrees, catchUp } = rulesOf({ rules: newestRules('conquest') });
const [kind, { needs, cost }] = Object.entries(units).find(([, row]) => arts[row.needs]?.age === 1);
const [faction, decree] = Object.entries(decrees).find(([, row]) => !row.deed);
const { title: unit } = TRAITS[kind];
const art = arts[needs];

test('a player learns an art, recruits what it unlocks, gives the decree and takes it all back @thorough', async ({
  visit,
}) => {
  const page = await visit('/', { viewport: { width: 360, height: 640 } });
  await link(page, 'Play the computer').click();
  await button(page, 'Start the match').click();
  await pick(page, capitalised(faction), 'Warrior', 'Ada');
  const gold = async () => {
    await expect(heading(page, 'Your turn')).toBeVisible();
    const card = page.getByRole('banner').getByRole('button').first();
    return Number((await card.textContent()).match(/(\d+) gold/)[1]);
  };
  while ((await gold()) < art.cost + cost) {
    const round = await page
      .getByText(/^Round \d+/)
      .first()
      .textContent();
    await endTurn(page);
    await expect(page.getByText(/^Round \d+/).first()).not.toHaveText(round);
  }
  const before = await gold();
  // The bot may have learned it first, which makes it cheaper.
  const rivalKnows = await button(page, new RegExp(`^Squire.* ${art.title}`)).count();
  const price = rivalKnows ? Math.round(art.cost * (1 - catchUp)) : art.cost;

  await page.getByRole('button', { name: /your capital/ }).click();
  await button(page, new RegExp(`^${unit}.*Needs ${art.title}`)).click();
  await expect(page.getByRole('radio', { name: art.title }).first()).toBeFocused();
  await audit(page, page.getByRole('dialog'));
  await page.keyboard.press('Enter');
  await expect.poll(gold).toBe(before - price);
  await button(page, new RegExp(`^${unit} \\d+ gold`)).click();
  const recruit = button(page, new RegExp(`your ${unit}`));
  await expect(recruit).toHaveCount(1);

  await page.keyboard.press('d');
  await audit(page, page.getByRole('dialog', { name: decree.title }));
  await button(page, 'Give the decree').click();
  await expect(button(page, /^Decree/)).toContainText('In force');
  await settled(page);
  await page.keyboard.press('g');
  await audit(page, page.getByRole('dialog', { name: 'Glory' }));
  await page.keyboard.press('Escape');

  await button(page, 'Undo').click();
  await expect(button(page, /^Decree/)).toContainText('Ready');
  await button(page, 'Undo').click();
  await expect(recruit).toHaveCount(0);
  await button(page, 'Undo').click();
  await expect.poll(gold).toBe(before);
  await button(page, /^Arts/).click();
  await page.getByRole('radio', { name: new RegExp(`^${art.title}`) }).check();
  await expect(button(page, `Learn ${art.title}`)).toBeEnabled();
});
