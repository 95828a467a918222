import { Client } from '@lairlands/client';
import { button, endTurn, expect, link, settled, test, tile } from './fixtures.ts';

const lesson = (page, title) =>
  expect(page.getByRole('region', { name: 'Guide' }).getByRole('heading')).toContainText(title);

test('a newcomer finishes the guided game, sees how it went, and goes on to a real one', async ({
  visit,
  server,
}) => {
  const page = await visit();
  await link(page, /Learn Conquest/).click();
  await lesson(page, 'Move');
  await tile(page, 'd3').click();
  await tile(page, 'f3').click();
  await lesson(page, 'Found a city');
  await button(page, 'Found a city').click();
  await lesson(page, 'Improve');
  await tile(page, 'b3').click();
  await button(page, 'Build a mine').click();
  await lesson(page, 'Recruit');
  await page.reload();
  await lesson(page, 'Recruit');
  await tile(page, 'c3').click();
  await button(page, /^Warrior/).click();
  await lesson(page, 'Attack');
  await tile(page, 'd4').click();
  await tile(page, 'd6').hover();
  await expect(page.getByText('Kills the Archer')).toBeVisible();
  await tile(page, 'd6').click();
  await lesson(page, 'lair');
  await tile(page, 'c4').click();
  await tile(page, 'c7').click();
  await settled(page);
  while (!(await button(page, 'Continue').isVisible())) {
    await button(page, /^Attack/).click();
    await settled(page);
  }
  await button(page, 'Continue').click();
  await lesson(page, 'glory');
  await expect(page.getByRole('region', { name: 'Guide' })).toContainText('takes 150 to 220');

  const result = page.getByRole('dialog', { name: 'Result' });
  const alarm = page.getByRole('alert').filter({ hasText: /You may win.* of 15 glory/ });
  while (!(await alarm.or(result).isVisible())) await endTurn(page);
  await expect(alarm).toBeVisible();
  while (!(await result.isVisible())) await endTurn(page);
  await expect(result).toContainText('Victory');
  await expect(result).toContainText('You claim the shrine at c7.');
  await expect(result.getByRole('img', { name: /^(Glory|Income|Army) by round/ })).toHaveCount(3);
  await button(page, 'Play the Squire').click();
  await expect(button(page, 'Ready')).toBeVisible();
  const client = new Client({ url: server.url });
  const { table } = await client.watch(new URL(page.url()).pathname.split('/').at(-1));
  expect(table.state.view).toMatchObject({ listed: false, options: { size: 11 } });
  client.close();
  await page.goto('/learn');
  await lesson(page, 'Move');
});

test('a march and a Worker go on by themselves, threats can be shown, and ending a turn warns once', async ({
  visit,
}) => {
  const page = await visit('/learn');
  await button(page, 'Threats').click();
  await expect(tile(page, 'd4')).toHaveAccessibleName(/threatened/);

  await tile(page, 'd4').click();
  await tile(page, 'd6').click();
  await tile(page, 'd3').click();
  await tile(page, 'i2').click();
  await tile(page, 'b3').click();
  await button(page, 'Work by itself').click();
  await button(page, 'End turn').click();
  await expect(button(page, 'End turn')).toContainText('1 unit has no orders');
  await button(page, 'End turn').click();
  await expect(page.getByText('Round 2 of')).toBeVisible();
  await endTurn(page);
  await expect(tile(page, 'i2')).toHaveAccessibleName(/your Settler/);
  await expect(button(page, /, (farm|mine)/)).toHaveCount(4);
});

test('an undo ends only the duty that gave the order, a march can go home, and the guide starts over', async ({
  visit,
}) => {
  const page = await visit('/learn');
  const click = async (...steps) => {
    for (const step of steps) {
      await (typeof step === 'string' ? tile(page, step) : button(page, step)).click();
      await settled(page);
    }
  };
  const select = async (at) => {
    await page.keyboard.press('Escape');
    await click(at);
  };
  await click('d4', 'd6', 'b3', /Work by itself/);
  await select('d3');
  await click('b3', /Move Settler here/, /^Undo/);
  await select('b3');
  await expect(button(page, 'Stop working alone')).toBeVisible();
  await click(/^Undo/);
  await expect(button(page, 'Work by itself')).toBeVisible();

  await select('d3');
  await click('f2');
  await endTurn(page);
  await select('f2');
  await click('c3', /March Settler here/);
  await expect(button(page, 'Stop the march to c3')).toBeVisible();
  await click(/Disband/);
  await page.getByRole('dialog').getByRole('button', { name: 'Disband' }).click();
  await settled(page);
  await click(/^Undo/);
  await endTurn(page);
  await expect(tile(page, 'c3')).toHaveAccessibleName(/your Settler/);

  await click(/Start over/);
  await page.getByRole('dialog').getByRole('button', { name: 'Start over' }).click();
  await expect(tile(page, 'd3')).toHaveAccessibleName(/your Settler/);
});
