import { audit, button, claim, expect, link, test } from './fixtures.ts';
import { beginDuel, confirm, playTurn } from './pairs.ts';

const moved = (page) => page.getByRole('status', { name: 'Ratings' });

test('two accounts play a rated Duel, and both see their ratings move', async ({ visit }) => {
  const ada = await visit('/leaders');
  await expect(link(ada, 'Claim a handle')).toBeVisible();
  await claim(ada, 'Ada');
  await ada.goto('/duel');
  await ada.getByRole('checkbox', { name: 'Rated' }).check();
  await button(ada, 'Invite a friend').click();

  const bob = await visit(await ada.getByLabel('Link to this match').inputValue());
  await link(bob, 'Claim a handle').click();
  await bob.getByRole('textbox', { name: 'Handle' }).fill('Bob');
  await bob.getByLabel('Password', { exact: true }).fill('correct horse battery');
  await button(bob, 'Claim it').click();
  await button(bob, 'I have kept it').click();
  await button(bob, 'Take the seat').click();
  await expect(bob.getByText(/Rated: your 1500\? against 1500\?/)).toBeVisible();

  const [first, second] = await beginDuel(ada, bob);
  await playTurn(first);
  await confirm(first, 'Resign');
  await expect(moved(second)).toContainText(/Your rating 1662\? \+162.*1338\? −162/);
  await expect(moved(first)).toContainText(/Your rating 1338\? −162.*1662\? \+162/);

  await first.goto(second === ada ? '/p/ADA' : '/p/BOB');
  await audit(first, first.getByRole('img', { name: /from 1500 to 1662/ }));
  await expect(first.getByText('0–1')).toBeVisible();
});
