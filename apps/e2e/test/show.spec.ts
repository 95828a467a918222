import { audit, button, chronicle, expect, test } from './fixtures.ts';
import { beginBout, confirm, inTurnOrder, invitedToDuel, playTurn } from './pairs.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const show = (page) => page.getByRole('region', { name: 'Show' });
const chance = (page) => page.getByRole('img', { name: /^Chance to win/ });
const lines = (page) => chronicle(page).locator('p');

test('a spectator sees who is ahead, pauses, goes live and guesses right, and the players see none of it', async ({
  visit,
}) => {
  const [host, friend] = await invitedToDuel(visit);
  await beginBout(host, friend);
  const fan = await visit(host.url().replace('seat=1', 'watch'), PHONE);
  await expect(chance(fan)).toHaveAccessibleName(/\d%, .* \d+%$/);
  await expect(show(fan)).toContainText('Fitted on bot matches');
  await expect(fan.getByRole('region', { name: 'Pool' })).toBeInViewport({ ratio: 1 });

  await button(fan, 'Cheer, or guess the winner').tap();
  const first = fan.getByRole('group', { name: 'Guess the winner' }).getByRole('button').first();
  await first.tap();
  await expect(first).toContainText('Yours · 1 of 1');
  await audit(fan);

  await button(fan, 'Pause').tap();
  await expect(button(fan, 'Go live')).toBeVisible();
  const told = await lines(fan).count();
  await playTurn((await inTurnOrder(host, friend))[0]);
  await expect(button(fan, 'Go live')).toContainText('1 behind');
  await expect(lines(fan)).toHaveCount(told);
  await button(fan, 'Go live').tap();
  await expect(lines(fan)).not.toHaveCount(told);
  for (const player of [host, friend]) await expect(show(player)).toHaveCount(0);

  await confirm(friend, 'Resign');
  await expect(show(fan)).toContainText('You guessed right!');
  await button(host, 'Step back').click();
  await expect(chance(host)).toBeVisible();
});
