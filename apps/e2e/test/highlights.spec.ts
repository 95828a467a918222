import { audit, button, expect, test } from './fixtures.ts';
import { beginBout, confirm, inTurnOrder, invitedToDuel, playTurn } from './pairs.ts';

const bar = (page) => page.getByRole('region', { name: 'Highlights' });

test('a result leads to highlights, whose link opens them for anyone, and they to the full replay @thorough', async ({
  visit,
}) => {
  const [host, friend] = await invitedToDuel(visit);
  await beginBout(host, friend);
  await playTurn((await inTurnOrder(host, friend))[0]);
  await confirm(friend, 'Resign');
  await button(host, 'Highlights').first().click();
  await button(host, 'Link to the highlights').click();
  const link = await host.getByRole('dialog').getByRole('textbox').inputValue();

  const fan = await visit(`${link}).`, { viewport: { width: 360, height: 640 } });
  await expect(button(fan, /^(Pause|Watch again)/)).toBeFocused();
  await expect(async () => {
    await button(fan, 'Next highlight').click();
    await expect(button(fan, 'Watch again')).toBeVisible({ timeout: 100 });
  }).toPass();
  await expect(bar(fan)).toContainText('has seen enough, and resigns');
  await audit(fan);
  await button(fan, 'Full replay').click();
  await expect(bar(fan)).toHaveCount(0);
  await expect(fan.getByRole('region', { name: 'Replay' })).toBeVisible();
});
