import { button, createConquest, expect, fromMenu, heading } from './fixtures.ts';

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

export async function beginDuel(...pages) {
  for (const page of pages) await button(page, 'Fight as Warrior').click();
  return inTurnOrder(...pages);
}

/** Chooses something in a match's menu that asks first, and says yes. */
export async function confirm(page, name) {
  await fromMenu(page, name);
  await page.getByRole('dialog').getByRole('button', { name }).click();
}

/** Two guests at the picks of a Conquest. */
export async function invitedToConquest(open) {
  const host = await open('/');
  const friend = await open(await createConquest(host));
  await button(friend, 'Take the seat').click();
  return [host, friend];
}
