import { DELVERS } from '@lairlands/bots/delve';
import { Client } from '@lairlands/client';
import { FairDice } from '@lairlands/core';
import { audit, button, chronicle, expect, heading, test } from './fixtures.ts';

/** Gives orders for the page's guest over a socket, through the stretches that the test has no eyes for. */
async function puppetOf(page, server) {
  const [{ value: token }] = await page.context().cookies();
  const client = new Client({ url: server.url, token });
  const { table } = await client.watch(new URL(page.url()).pathname.split('/').at(-1), 0);
  const dice = new FairDice('puppet');
  return {
    close: () => client.close(),
    async play(policy, until = () => false) {
      await table.sync();
      while (!table.state.view.outcome && !until(table.state.view.game))
        for (const order of policy(table.state.view.game, dice))
          expect(await table.order(order)).toMatchObject({ ok: true });
    },
  };
}

const atSpoils = ({ stage }) => stage.type === 'spoils';

/** Never spends a die. */
const idler = (run, dice) =>
  run.stage.type === 'fight' ? [{ type: 'endRound' }] : DELVERS.planner(run, dice);

test('a Delve goes through its rooms to its end, its review and its replay, while a spectator follows', async ({
  visit,
  server,
}) => {
  const page = await visit('/delve', { hasTouch: true });
  await page.getByLabel('Your hero’s name').fill('<b>Zoë</b>');
  // The dice are real, so the test counts on winning only a first fight, at the gentlest depth.
  await page.getByRole('radio', { name: 'Gentle' }).check();
  await button(page, 'Delve as Warrior').click();
  const door = button(page, /^Enter: Fight/).first();
  // A finger's first tap only looks.
  await door.tap();
  await expect(page.getByRole('region', { name: 'The room' })).toContainText('gold and a technique');
  await audit(page);

  const phone = { viewport: { width: 360, height: 640 }, hasTouch: true };
  const spectator = await visit(page.url().replace('seat=1', 'watch'), phone);
  await button(spectator, /^Room 6/).tap();
  await expect(spectator.getByRole('region', { name: 'The room' })).toContainText('Gremlin King');
  await expect(button(spectator, /^Enter/)).toHaveCount(0);

  await expect(chronicle(page)).not.toContainText('You face');
  await door.tap();
  await expect(chronicle(page)).toContainText('You face');
  const puppet = await puppetOf(page, server);
  await puppet.play(DELVERS.planner, atSpoils);
  const offer = page.getByRole('main').getByRole('button').first();
  await expect(heading(page, 'Spoils')).toBeVisible();
  const card = await offer.textContent();
  const technique = await offer.locator('[data-part="title"]').textContent();
  await page.reload();
  await expect(offer).toHaveText(card);
  await audit(page);
  await expect(spectator.getByRole('main')).toContainText(technique);
  // A spectator's only buttons explain words, as "Weak?" does.
  await expect(spectator.getByRole('main').getByRole('button', { name: /[^?]$/ })).toHaveCount(0);
  await offer.click();
  await expect(spectator.getByRole('main')).toContainText(`<b>Zoë</b> learns ${technique}.`);
  await page.keyboard.press('i');
  await expect(page.getByRole('dialog', { name: 'Kit' })).toContainText(technique);
  await audit(page, page.getByRole('dialog'));
  await page.keyboard.press('Escape');

  await puppet.play(idler);
  puppet.close();
  await expect(page.getByText(/^You fell/)).toBeVisible();
  await expect(spectator.getByText(/^<b>Zoë<\/b> fell/)).toBeVisible();
  await expect(page.getByText('A personal best with the Warrior')).toBeVisible();
  await expect(page.getByText('No die spent').first()).toBeVisible();
  await audit(page);

  await button(page, 'See this round').first().click();
  await expect(heading(page, 'Fallen')).toBeHidden();
  await expect(page.getByRole('slider', { name: 'Turn', exact: true })).toHaveAttribute(
    'aria-valuetext',
    /^Room \d+, round \d+$/,
  );
  await page.getByRole('slider', { name: 'Turn', exact: true }).fill('0');
  await expect(heading(page, /Floor 1 of/)).toBeVisible();
  await button(page, 'Result').click();
  await button(page, 'Check the dice').click();
  await expect(page.getByRole('dialog')).toContainText('The dice were fair');
  await page.keyboard.press('Escape');

  const download = page.waitForEvent('download');
  await button(page, 'Download').click();
  const reader = await visit('/replay');
  await reader.getByLabel('Choose a file').setInputFiles(await (await download).path());
  await expect(reader.getByText('No die spent').first()).toBeVisible();

  const first = page.url();
  await button(page, 'Delve again').click();
  await expect(page).not.toHaveURL(first);
  await expect(spectator).toHaveURL(page.url().replace('seat=1', 'watch'));
  await expect(heading(page, /Floor 1 of/)).toBeVisible();
  const second = await puppetOf(page, server);
  await second.play(DELVERS.planner, atSpoils);
  second.close();
  await button(page, 'Take none').click();
  await expect(page.getByRole('main')).toContainText('You walk on.');
  await button(page, 'Menu').click();
  await button(page, 'Give up').click();
  await button(page, 'Give up').click();
  await expect(heading(spectator, 'Turned back')).toBeVisible();
});
