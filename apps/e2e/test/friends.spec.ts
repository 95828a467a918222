import { button, claim, expect, heading, link, test } from './fixtures.ts';

test('an account challenges another, whose tab says so, and who accepts', async ({ visit }) => {
  const [ada, bob] = [await visit('/rules'), await visit('/rules')];
  await claim(ada, 'Ada');
  await claim(bob, 'Bob');
  await bob.reload();
  await ada.goto('/p/Bob');
  await button(ada, 'Follow Bob').click();
  await expect(button(ada, 'Unfollow Bob')).toBeVisible();
  await link(ada, 'Challenge').click();
  await button(ada, 'Send the challenge').click();
  await expect(heading(ada, 'Waiting for Bob')).toBeVisible();

  await expect(bob).toHaveTitle('Ada challenges you · Lairlands');
  await link(bob, /Ada challenges you to a Duel/).click();
  await button(bob, 'Accept').click();
  for (const page of [ada, bob]) await expect(page).toHaveTitle('Your turn · Lairlands');

  // The page has moved on since it was loaded, and its manifest must not have moved with it.
  const devtools = await bob.context().newCDPSession(bob);
  const { url, errors, manifest } = await devtools.send('Page.getAppManifest');
  expect({ url, errors }).toEqual({ url: new URL('/manifest.webmanifest', url).href, errors: [] });
  expect(manifest.name).toBe('Lairlands');
});
