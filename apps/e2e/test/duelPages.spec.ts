import { audit, button, expect, heading, link, settled, test } from './fixtures.ts';
import { confirm } from './pairs.ts';

const dice = (page) => page.locator('[data-tray] button');
const die = (page, face) => dice(page).filter({ has: page.getByRole('img', { name: `Die ${face}` }) });
const card = (page, action) => page.locator(`[data-action="${action}"]`);

/** By bare clicks, with no pointer on the card, so that each choice is confirmed as on a phone. */
async function choose(page, ...controls) {
  for (const control of controls) await control.first().dispatchEvent('click');
  await settled(page);
}

const spend = (page, chosen, action) => choose(page, chosen, action, button(page, /^Take the/));

test('a newcomer learns to deny a die, and goes on to duel the Squire @thorough', async ({ visit }) => {
  const page = await visit();
  await link(page, 'Duel a hero').click();
  await link(page, /Learn to duel New\?/).click();
  const lesson = page.getByRole('region', { name: 'Lesson' });
  const advised = page.locator('[data-advised]');
  const follow = () =>
    spend(page, dice(page).and(advised), page.getByRole('group', { name: 'Your actions' }).locator(advised));

  for (const words of ['spend it on Attack', 'on Guard', 'your skill']) {
    await expect(lesson).toContainText(words);
    await follow();
  }
  await button(page, 'Next').click();
  await expect(lesson).toContainText('Read your rival');
  await audit(page);
  await follow();
  const [, crushed] = (await lesson.getByText(/cost you/).innerText()).match(/cost you (\d+) HP/);
  await button(page, 'Next').click();

  await page.reload();
  await expect(lesson).toContainText('Deny a die');
  await spend(page, die(page, 5), card(page, 'attack'));
  await expect(button(page, 'Try again')).toBeFocused();
  await button(page, 'Try again').click();
  await spend(page, die(page, 6), card(page, 'attack'));
  await expect(lesson).toContainText(`not ${crushed}. That take saved you`);
  await button(page, 'Next').click();

  await expect(lesson).toContainText('Which die first?');
  await expect(advised).toHaveCount(0);
  await spend(
    page,
    dice(page).filter({ hasNot: page.getByRole('img', { name: 'Die 5' }) }),
    card(page, 'attack'),
  );
  await spend(page, die(page, 5), card(page, 'attack'));
  await button(page, 'Duel the Squire').click();
  await expect(page.getByText('Your rival Squire')).toBeVisible();
  await page.goto('/duel');
  await expect(link(page, 'Learn to duel')).toHaveText('Learn to duel');
});

test('a Duel against a bot has no clock, and its review leads to a costly take in the replay @thorough', async ({
  visit,
}) => {
  const page = await visit('/duel');
  await audit(page, heading(page, 'Duel'));
  await button(page, 'Warlord').click();
  await button(page, 'Fight as Warrior').click();

  // Nothing but Guard with the lowest die, which gives any review plenty to find.
  const review = button(page, 'Review');
  const drafting = heading(page, 'Draft a technique');
  const taking = page.locator('[aria-label="Pool"][data-own]');
  for (let turn = 0; turn < 6; turn++) {
    await expect(drafting.or(taking)).toBeVisible();
    await expect(review).toBeHidden();
    await expect(page.getByRole('timer')).toBeHidden();
    if (await drafting.isVisible())
      await choose(page, page.locator('[data-offer="open"]'), button(page, /^Draft /));
    else await spend(page, dice(page), card(page, 'guard'));
  }
  await confirm(page, 'Resign');

  await expect(page.getByText(/^Your costliest take was the \d for Guard/)).toBeVisible();
  await review.click();
  const dialog = page.getByRole('dialog', { name: 'Review' });
  await audit(page, dialog);
  await expect(dialog).toContainText('Chances are estimates');
  const [played, better] = await Promise.all(
    ['played', 'better'].map((way) =>
      dialog.locator(`[data-way="${way}"] li [aria-label^="Die"]`).first().getAttribute('aria-label'),
    ),
  );
  await button(page, 'See it in the replay').click();
  await expect(page.getByRole('region', { name: 'Pool' })).toContainText(
    `took the ${played.at(-1)} for Guard. Better was the ${better.at(-1)} for`,
  );
});

test('the Duel’s page invites a friend at a day a turn, and seats two bots to watch @thorough', async ({
  visit,
}) => {
  const page = await visit('/duel');
  await page.getByRole('radio', { name: '1 day' }).check();
  await button(page, 'Invite a friend').click();
  await expect(page.getByRole('definition').filter({ hasText: '1 day a turn' })).toBeVisible();
  await page.goto('/duel');
  await button(page, 'Watch two bots').click();
  await expect(page.getByRole('region', { name: 'Pool' })).toBeVisible();
});
