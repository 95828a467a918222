import { Client } from '@lairlands/client';
import { Commander } from './Commander.ts';
import {
  audit,
  button,
  chronicle,
  endTurn,
  expect,
  heading,
  pick,
  position,
  test,
  tile,
} from './fixtures.ts';

test('a first-edition Conquest, as a released program opens it, is played to a victory and replayed', async ({
  visit,
  server,
}) => {
  const client = new Client({ url: server.url });
  const { match } = await client.createMatch({ mode: 'conquest', options: { size: 11 } });
  const { table } = await client.watch(match, 0);
  const page = await visit(`/m/${match}`);
  await button(page, 'Take the seat').click();
  await pick(page, 'Greeks', 'Warrior', 'Ada');
  await table.pick({ faction: 'romans', hero: 'thief', name: 'Rex' });
  await table.until(({ view }) => view.game);
  const red = new Commander(page, 'red', table);
  expect(red.state.gloryGoal).toBeDefined();

  async function takeTurn(giveOrders) {
    if (red.state.active === 'blue') await table.order({ type: 'endTurn' });
    if (red.state.outcome) return;
    await expect(page.getByText(`Round ${red.state.round} of 30`)).toBeVisible();
    await expect(heading(page, 'Your turn')).toBeVisible();
    await giveOrders();
    await endTurn(page);
    await table.until(({ view }) => view.place || view.outcome);
  }

  await expect(tile(page, 'c3')).toBeVisible();
  const start = await position(page, 'red');
  await takeTurn(async () => {
    await expect(page.getByRole('region', { name: 'Court' })).toBeHidden();
    await red.select('worker');
    await red.click(button(page, 'Work by itself'));
  });
  // This edition's duties are kept by the tab.
  await page.reload();
  await takeTurn(() => expect(chronicle(page).getByText('Your Worker builds')).toHaveCount(2));

  let fought = false;
  while (!fought)
    await takeTurn(async () => {
      fought = await red.challenge();
      if (!fought) return;
      const { lair } = red.state.fight;
      const desktop = page.viewportSize();
      await page.setViewportSize({ width: 360, height: 640 });
      await red.click(button(page, /^Think better/));
      await expect(page.getByRole('region', { name: 'Lair fight' })).toBeHidden();
      await page.setViewportSize(desktop);
      await tile(page, lair).press('Escape');
      await tile(page, lair).click();
      await expect(page.getByText(/to slay it, .* to die/)).toBeVisible();
      await red.challenge();
      await audit(page, page.getByRole('region', { name: 'Lair fight' }));
      await red.click(button(page, /^Attack/));
      while (red.state.fight?.battle.turnsTaken > 0) await red.click(button(page, /^Attack/));
      await red.click(button(page, red.state.fight ? 'Withdraw' : 'Continue'));
    });
  while (!red.state.outcome) await takeTurn(() => red.walk('hero', (at) => at === 'c3'));

  await expect(page.getByRole('dialog', { name: 'Result' })).toContainText('VictoryYou took the capital');
  await button(page, 'Look at the map').click();
  await page.getByRole('slider', { name: 'Turn', exact: true }).fill('0');
  await expect.poll(() => position(page, 'red')).toEqual(start);
  await button(page, 'Check the dice').click();
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('The dice were fair');
  client.close();
});
