import { readFileSync } from 'node:fs';
import {
  audit,
  button,
  chronicle,
  createConquest,
  endTurn,
  expect,
  heading,
  link,
  pick,
  position,
  settled,
  test,
} from './fixtures.ts';
import { confirm, playTurn } from './pairs.ts';

const inDialog = (page, name) => page.getByRole('dialog').getByRole('button', { name });
const verdict = (page) => page.getByRole('dialog').getByRole('status');

function openFile(page, text) {
  return page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'match.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}

test('a Hunt by the coach’s advice costs nothing in review, its dice check out, and its file opens again', async ({
  visit,
}) => {
  const page = await visit('/hunt');
  await page.getByLabel('Classic').check();
  await expect(button(page, 'Fight as Warrior')).toContainText(/97% Ogre.*90% Skeleton/);
  await button(page, 'Fight as Warrior').click();
  await page.getByLabel('Coach').check();
  const [best, again] = [button(page, /Best · wins/), button(page, 'Play again')];
  await expect(best).toBeVisible();
  while (!(await again.isVisible())) {
    await best.click();
    await settled(page);
    await expect(best.or(again)).toBeVisible();
  }
  await expect(page.getByText(/^Your choices cost nothing\. The dice were/)).toBeVisible();
  await button(page, 'Review').click();
  await audit(page, page.getByRole('img', { name: 'Win chance' }));
  await inDialog(page, /^Round 1/)
    .first()
    .click();
  await expect(chronicle(page).locator('p')).toHaveCount(1);
  await page.getByLabel('Speed').selectOption('8');
  await button(page, /^Play/).click();
  await expect(again).toBeVisible();

  await button(page, 'Check the dice').click();
  await expect(verdict(page)).toContainText(/The dice were fair.*the nonce that it sent/);
  await audit(page, verdict(page));
  await inDialog(page, 'Close').click();
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
  const text = readFileSync(await download.path(), 'utf8');
  const lines = await chronicle(page).locator('p').count();

  await page.goto('/replay');
  await openFile(page, text.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await audit(page);
  await openFile(page, `\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll('\n', '\r\n')}`);
  await expect(chronicle(page).locator('p')).toHaveCount(lines);

  await page.reload();
  await openFile(page, text.replaceAll(/"nonce":"\w+"/g, `"nonce":"${'0'.repeat(32)}"`));
  await button(page, 'Check the dice').click();
  await expect(verdict(page)).toContainText('a nonce that its player did not send');
});

test('two friends finish a first-edition Duel and replay it, while a spectator sees the odds, looks back and returns @thorough', async ({
  visit,
}) => {
  const host = await visit('/duel');
  await audit(host, heading(host, 'Duel'));
  // The request of a page from the first release, which names no ruleset.
  await host.route('**/api/matches', (route) => route.continue({ postData: { mode: 'duel' } }));
  await button(host, 'Invite a friend').click();
  const invite = await host.getByLabel('Link to this match').inputValue();
  const friend = await visit(invite);
  await button(friend, 'Take the seat').click();
  await button(host, 'Fight as Thief').click();
  await button(friend, 'Fight as Paladin').click();
  await expect(host.getByText('79 / 79 HP with +4 handicap')).toBeVisible();
  const fan = await visit(invite);
  await expect(fan.getByRole('region', { name: 'Chance to win' })).toContainText(/\d\d%/);

  const strike = async () => {
    const told = await chronicle(host).locator('p').count();
    const mover = (await heading(host, 'Your turn').isVisible()) ? host : friend;
    await expect(heading(mover, 'Your turn')).toBeVisible();
    await button(mover, /^Attack/).click();
    for (const page of [host, friend]) await expect(chronicle(page).locator('p')).not.toHaveCount(told);
  };
  await strike();
  await audit(host);
  await expect(chronicle(fan).locator('p')).toHaveCount(2);
  await button(fan, 'Look back').click();
  await expect(chronicle(fan).locator('p')).toHaveCount(1);
  await strike();
  await audit(fan);
  await expect(chronicle(fan).locator('p')).toHaveCount(1);
  await button(fan, 'Back to live').click();
  await expect(chronicle(fan).locator('p')).toHaveCount(3);

  while (!(await heading(host, 'Match over').isVisible())) await strike();
  await expect(fan.getByText(/wins the Duel, 2–[01]/).first()).toBeVisible();
  await expect(friend.getByText(/^Your choices (cost nothing|were best)/)).toBeVisible();
  await friend.getByRole('slider', { name: 'Turn', exact: true }).fill('0');
  await expect(chronicle(friend).locator('p')).toHaveCount(1);
  await button(friend, 'Step forward').click();
  await expect(chronicle(friend).locator('p')).toHaveCount(2);
});

test('a Duel against a bot has no clock, and the bot answers @thorough', async ({ visit }) => {
  const page = await visit();
  await link(page, 'Duel a hero').click();
  await button(page, 'Warlord').click();
  await button(page, 'Fight as Warrior').click();
  await playTurn(page);
  await expect(page.getByRole('region', { name: 'Pool' })).toBeVisible();
  await playTurn(page);
  await expect(chronicle(page)).toContainText('(red) takes a');
  await expect(page.getByRole('timer')).toBeHidden();
});

test('a fog Conquest replays by turn through either side’s eyes, and a link leads to the same moment @thorough', async ({
  visit,
}) => {
  const host = await visit();
  await link(host, 'Play a friend').click();
  await host.getByLabel('Fog of war').check();
  await link(host, 'Lairlands').click();
  const friend = await visit(await createConquest(host));
  await button(friend, 'Take the seat').click();
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Romans', 'Thief', 'Rex');
  await expect(heading(host, / turn$/)).toBeVisible();
  await host.locator('[data-tile][aria-label*="lair"]').first().click();
  await expect(host.getByText(/The slayer gains/)).toBeVisible();
  for (const page of (await heading(host, 'Your turn').isVisible())
    ? [host, friend, host]
    : [friend, host, friend])
    await endTurn(page);
  await confirm(host, 'Resign');
  await inDialog(host, 'Look at the map').click();

  await host.getByRole('slider', { name: 'Turn', exact: true }).fill('2');
  await expect(host.getByText('Round 2 of')).toBeVisible();
  const all = await position(host);
  await host.getByLabel('Whose eyes').selectOption('1');
  await expect.poll(async () => (await position(host)).join()).not.toContain('Ada');
  expect(all.join()).toContain('Ada');
  await button(host, 'Link here').click();
  const stranger = await visit(await host.getByRole('textbox', { name: 'Link' }).inputValue());
  await expect.poll(() => position(stranger)).toEqual(await position(host));
  await button(stranger, 'Check the dice').click();
  await expect(verdict(stranger)).toContainText(/The dice were fair.*did not see the match/);
});
