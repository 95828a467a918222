import { button, chronicle, createConquest, expect, fromMenu, heading, settled } from './fixtures.ts';

/** Two guests at the picks of a Duel. `open` makes each one's page at an address. */
export async function invitedToDuel(open) {
  const host = await open('/duel');
  await button(host, 'Invite a friend').click();
  const friend = await open(await host.getByLabel('Link to this match').inputValue());
  await button(friend, 'Take the seat').click();
  return [host, friend];
}

/** The page whose turn it is, and then the other, once the match has begun. */
export async function inTurnOrder(one, other) {
  for (const page of [one, other]) await expect(heading(page, / turn$/)).toBeVisible();
  return (await heading(one, 'Your turn').isVisible()) ? [one, other] : [other, one];
}

/** Leaves them at the first draft. */
export async function beginDuel(...pages) {
  for (const page of pages) await button(page, 'Fight as Warrior').click();
  return inTurnOrder(...pages);
}

/** Drafts the first technique that is left, or spends the highest die on Attack or else Guard, with two presses and a button. */
export async function playTurn(page, press = (control) => control.dispatchEvent('click')) {
  const told = await chronicle(page).locator('p').count();
  await expect(page.locator('[data-own]')).toBeVisible();
  if (await page.getByRole('region', { name: 'Draft' }).isVisible()) {
    await press(page.locator('[data-offer="open"]').first());
    await press(button(page, /^Draft /));
  } else {
    await press(page.locator('[data-tray] button:not([data-unfit])').last());
    await press(page.locator('[data-action]:has([data-gist])').first());
    await press(button(page, /^Take the/));
  }
  await expect(chronicle(page).locator('p')).not.toHaveCount(told);
  await settled(page);
}

/** Leaves them at the first take, which is the first one's. */
export async function beginBout(...pages) {
  const inOrder = await beginDuel(...pages);
  for (const page of inOrder) await playTurn(page);
  await expect(inOrder[0].getByRole('region', { name: 'Pool' })).toBeVisible();
  return inOrder;
}

/** Chooses something in a match's menu that asks first, and says yes. */
export async function confirm(page, name) {
  await fromMenu(page, name);
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/** Two guests at the picks of a Conquest. */
export async function invitedToConquest(open, ...settings) {
  const host = await open('/');
  const friend = await open(await createConquest(host, ...settings));
  await button(friend, 'Take the seat').click();
  return [host, friend];
}
