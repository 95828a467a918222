import { button, endTurn, expect, link, settled, test, tile } from './fixtures.ts';

const lesson = (page, title) =>
  expect(page.getByRole('region', { name: 'Guide' }).getByRole('heading')).toContainText(title);

test('a newcomer finishes the guided game, sees how it went, and goes on to a real one', async ({
  visit,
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

  const result = page.getByRole('dialog', { name: 'Result' });
  while (!(await result.isVisible())) await endTurn(page);
  await expect(result).toContainText('Victory');
  await expect(result).toContainText('You claim the shrine at c7.');
  await expect(result.getByRole('img', { name: /^(Glory|Income|Army) by round/ })).toHaveCount(3);
  await button(page, 'Play the Squire').click();
  await expect(button(page, 'Ready')).toBeVisible();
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
