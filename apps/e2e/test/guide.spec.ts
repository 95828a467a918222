import { Client } from '@lairlands/client';
import { newestRules } from '@lairlands/core';
import { audit, button, endTurn, expect, link, settled, spendDie, test, tile } from './fixtures.ts';

const lesson = (page, title) =>
  expect(page.getByRole('region', { name: 'Guide' }).getByRole('heading')).toContainText(title);

test('a newcomer plays the guide’s five chapters, through a reload, and goes on to a real match @thorough', async ({
  visit,
  server,
}) => {
  const page = await visit();
  const guide = page.getByRole('region', { name: 'Guide' });
  const inSheet = (name) => page.getByRole('dialog').getByRole('button', { name });
  const order = async (...tiles) => {
    await page.keyboard.press('Escape');
    for (const at of tiles) await tile(page, at).click();
    await settled(page);
  };
  const nextChapter = () => guide.getByRole('button', { name: /^Next/ }).click();

  await link(page, /Learn Conquest/).click();
  await lesson(page, 'Move');
  await order('d3', 'f3');
  await lesson(page, 'Found a city');
  await button(page, 'Found a city').click();
  await lesson(page, 'Improve');
  await order('b3');
  await button(page, 'Build a mine').click();
  await lesson(page, 'Recruit');
  await page.reload();
  await lesson(page, 'Recruit');
  await order('c3');
  await button(page, /^Warrior/).click();
  await lesson(page, 'Strike');
  await order('d4');
  await tile(page, 'd6').hover();
  await expect(page.getByText('Kills the Archer')).toBeVisible();
  await tile(page, 'd6').click();
  await nextChapter();

  await lesson(page, 'Challenge');
  await order('c5', 'c7');
  const foray = page.getByRole('region', { name: 'Lair fight' });
  await expect(foray).toContainText('The dice are rolled first');
  await spendDie(page, /^Attack/);
  await expect(foray).toContainText('Give a low die to Guard');
  await spendDie(page, /^Guard/, 0);
  await spendDie(page, /^Attack/);
  await button(page, /^End round/).click();
  await expect(foray).toContainText('Round 2 of');
  await settled(page);
  await spendDie(page, /^Attack/);
  await expect(page.getByRole('dialog')).toContainText('The lair is yours');
  await inSheet(/On the map/)
    .first()
    .click();
  await nextChapter();

  await lesson(page, 'Learn an art');
  await expect(button(page, /^Arts/)).toHaveCSS('outline-style', 'dashed');
  await button(page, /^Arts/).click();
  await page.getByRole('radio', { name: /^Spears/ }).check();
  await inSheet('Learn Spears').click();
  await lesson(page, 'A new unit');
  await order('f3');
  await button(page, /^Spearman/).click();
  await lesson(page, 'End your turn');
  await endTurn(page);
  await lesson(page, 'Counter');
  await order('f3', 'e4');
  await nextChapter();

  await lesson(page, 'Count the glory');
  await button(page, /^Glory/).click();
  await inSheet('Close').click();
  await lesson(page, 'Win a trial');
  await order('f1', 'g1');
  await lesson(page, 'decree');
  await button(page, /^Decree/).click();
  await inSheet(/^Learn/).click();
  await lesson(page, 'End the age');
  await endTurn(page);
  await expect(guide).toContainText('You won 1 trial');
  await button(page, 'Got it').click();
  await lesson(page, 'raider');
  while (await button(page, 'Show me').isVisible()) {
    await button(page, 'Show me').click();
    await settled(page);
  }
  await nextChapter();

  await lesson(page, 'Wound the Dragon');
  await endTurn(page);
  await button(page, 'Try the chapter again').click();
  await order('e6', 'f5');
  await lesson(page, 'The last blow');
  await order('e3', 'f5');
  await lesson(page, 'Win');
  await endTurn(page);
  const result = page.getByRole('dialog', { name: 'Result' });
  await expect(result).toContainText(/VictoryYou won by \d+ glory/);
  await audit(page, result);
  await button(page, 'Play the Squire').click();
  await expect(button(page, /^Ready/)).toBeVisible();
  const client = new Client({ url: server.url });
  const { table } = await client.watch(new URL(page.url()).pathname.split('/').at(-1));
  expect(table.state.view).toMatchObject({
    rules: newestRules('conquest'),
    listed: false,
    options: { size: 11 },
  });
  client.close();
  await page.goto('/learn');
  await lesson(page, 'Move');
});

test('a march and a Worker go on by themselves, threats can be shown, and ending a turn warns once @thorough', async ({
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
  // The Settler arrives and could still found a city, so this press leaves the turn open.
  await button(page, 'End turn').click();
  await expect(tile(page, 'i2')).toHaveAccessibleName(/your Settler/);
  await expect(button(page, /, (farm|mine)/)).toHaveCount(3);
  await expect(page.getByText('Round 3 of')).toBeVisible();
});

test('an undo ends only the duty that gave the order, a march can go home, and the guide starts over @thorough', async ({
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
  await expect(button(page, 'Stop working')).toBeVisible();
  await click(/^Undo/);
  await expect(button(page, 'Work by itself')).toBeVisible();

  await select('d3');
  await click('f2');
  await endTurn(page);
  await select('f2');
  await click('c3', /March Settler here/);
  await expect(button(page, /^Stop the march.*c3/)).toBeVisible();
  await click(/Disband/);
  await page.getByRole('dialog').getByRole('button', { name: 'Disband' }).click();
  await settled(page);
  await click(/^Undo/);
  await endTurn(page);
  await select(await page.locator('[aria-label*="your Settler"]').getAttribute('data-tile'));
  await click(/^Go on now/);
  await expect(tile(page, 'c3')).toHaveAccessibleName(/your Settler/);

  await click(/^Chapters/, /^First orders/);
  await expect(tile(page, 'd3')).toHaveAccessibleName(/your Settler/);
});
