import { think } from '@lairlands/bots';
import { Client } from '@lairlands/client';
import { audit, button, expect, heading, test } from './fixtures.ts';

/** Under fog, blue only ends turns while red plays like a Knight. No capital can fall so soon. */
async function idleMatch(url) {
  const client = new Client({ url });
  const rival = new Client({ url });
  const { match } = await client.createMatch({
    mode: 'conquest',
    rules: 2,
    options: { size: 13, fog: true },
  });
  const [{ table: blue }, { table: red }] = [await client.watch(match), await rival.watch(match)];
  await red.join();
  for (const table of [blue, red]) await table.pick({ faction: 'greeks', hero: 'warrior', name: 'Ada' });
  while (!(await red.sync()) && !(await blue.sync()) && blue.state.view.game.round < 3) {
    const { game: view, place } = red.state.view;
    if (place) await red.order(think({ mode: 'conquest', level: 'knight', view, seed: 'any' })[0]);
    else await blue.order({ type: 'endTurn' });
  }
  return { match, resign: () => blue.send({ type: 'resign' }), close: () => [client.close(), rival.close()] };
}

test('a Conquest has a review only once it is over, which leads to the map and to a match from there', async ({
  visit,
  server,
}) => {
  const { match, resign, close } = await idleMatch(server.url);
  const page = await visit(`/m/${match}?watch`, { viewport: { width: 360, height: 640 } });
  await expect(heading(page, /behind the fog/)).toBeVisible();
  await expect(button(page, /Review|Play on/)).toHaveCount(0);
  await resign();
  close();

  await button(page, 'Review').click();
  const review = page.getByRole('dialog', { name: 'Review' });
  await audit(page, button(review, 'See it on the map').first());
  await button(review, 'See it on the map').first().click();
  const round = await page
    .getByRole('region', { name: 'The Warlord’s turn' })
    .getByRole('heading')
    .textContent();
  // The Warlord does not pass a first turn, so some unit has a ghost.
  await expect(page.locator('[data-ghost]').first()).toBeAttached();

  await button(page, 'Play on from here').click();
  const offer = page.getByRole('dialog', { name: 'Play on' });
  await expect(offer.getByRole('radio', { name: /Blue.*to move/ })).toBeChecked();
  await button(offer, 'Play on').click();
  await expect(button(page, /^End turn/)).toBeEnabled();
  expect(page.url()).not.toContain(match);
  await expect(page.getByRole('banner')).toContainText(round);
});
