import { Client } from '@lairlands/client';
import { enemyOf } from '@lairlands/core/conquest';
import { routeTo } from '@lairlands/core/conquest/advice';
import { Atlas, stepsBetween } from '@lairlands/core/conquest/map';
import { destinations, unitsAt } from '@lairlands/core/conquest/units';
import { Commander } from './Commander.ts';
import { audit, button, endTurn, expect, heading, pick, settled, test, tile } from './fixtures.ts';
import { inTurnOrder, invitedToConquest } from './pairs.ts';

/** All that a page's sockets send and are sent once it is loaded again. */
async function overhear(page) {
  const heard = { sent: [], received: [] };
  page.on('websocket', (socket) => {
    socket.on('framesent', ({ payload }) => heard.sent.push(String(payload)));
    socket.on('framereceived', ({ payload }) => heard.received.push(String(payload)));
  });
  // A connection begins by polling.
  page.on('requestfinished', async (request) => {
    if (!request.url().includes('/socket.io/')) return;
    heard.sent.push(request.postData());
    heard.received.push(
      await request
        .response()
        .then((response) => response.text())
        .catch(String),
    );
  });
  await page.reload();
  return heard;
}

test('a march goes on from a second device unseen by the rival, and a plan is made, partly spoiled and given @thorough', async ({
  visit,
  server,
}) => {
  const [host, friend] = await invitedToConquest(visit, '13 × 13');
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Romans', 'Warrior', 'Rex');
  const [desk, rival] = await inTurnOrder(host, friend);
  const side = desk === host ? 'blue' : 'red';
  const client = new Client({ url: server.url });
  const { table } = await client.watch(new URL(desk.url()).pathname.split('/').at(-1));
  const atDesk = new Commander(desk, side, table);
  const isFree = (at) => !atDesk.state.cities[at] && unitsAt(atDesk.state, at).length === 0;
  const rivals = await overhear(rival);

  // The map is random. A march stops for danger, so it takes the way that keeps furthest from the rival.
  const routeOf = (at) => routeTo(atDesk.state, atDesk.unit('warrior'), at);
  const { capital } = atDesk.state.sides[enemyOf(side)];
  const safetyOf = (at) => routeOf(at).reduce((sum, stop) => sum + stepsBetween(stop, capital), 0);
  const [goal] = Atlas.of(atDesk.state)
    .tiles.filter((at) => isFree(at) && routeOf(at).length === 4)
    .sort((a, b) => safetyOf(b) - safetyOf(a));
  await atDesk.select('warrior');
  await tile(desk, goal).press('Enter');
  await settled(desk);
  await table.sync();
  const [secondStop] = routeOf(goal);
  await endTurn(desk);

  const linkTab = await desk.context().newPage();
  await linkTab.goto('/me');
  await button(linkTab, 'Make a secret link').click();
  const phone = await visit(await linkTab.getByRole('textbox', { name: 'Secret link' }).inputValue(), {
    viewport: { width: 360, height: 640 },
  });
  await linkTab.close();
  await button(phone, 'Bring them here').click();
  await expect(phone.getByLabel('Your name')).toBeVisible();
  await phone.goto(desk.url());
  await expect(tile(phone, atDesk.unit('warrior').at)).toHaveAccessibleName(
    new RegExp(`marching to ${goal}`),
  );

  const phones = await overhear(phone);
  const onPhone = new Commander(phone, side, table);
  const step = (kind) => destinations(onPhone.state, onPhone.unit(kind)).filter(isFree);
  const [herosTile] = step('hero');
  const settlersTile = step('settler').find((at) => at !== herosTile);
  for (const [kind, at] of [
    ['hero', herosTile],
    ['settler', settlersTile],
  ]) {
    await onPhone.select(kind);
    await tile(phone, at).press('Enter');
  }
  await phone.reload();
  await button(phone, 'Plan 2 orders').click();
  await expect(phone.getByRole('region', { name: 'Your plan' })).toContainText(
    `Settler moves to ${settlersTile}`,
  );
  await audit(phone);
  expect(phones.sent.join()).not.toContain('"order"');

  // No rival can reach so far this early, so the plan is spoiled from the desk.
  await endTurn(rival);
  await expect(heading(desk, 'Your turn')).toBeVisible();
  await atDesk.select('settler');
  await atDesk.click(tile(desk, settlersTile));
  await button(phone, 'Give plan 1 of 2 orders').click();
  await expect(phone.getByRole('region', { name: 'Held back' })).toContainText(/Settler moves.*is not on/);
  await settled(phone);
  await endTurn(phone);

  await table.until(({ view }) => view.game.active !== side);
  expect([atDesk.unit('hero').at, atDesk.unit('warrior').at]).toEqual([herosTile, secondStop]);
  await expect(tile(rival, secondStop)).toHaveAccessibleName(/Warrior/);
  expect(phones.sent.join()).toContain('"order"');
  expect(phones.received.join()).toContain('"march"');
  expect(rivals.received.join()).toContain('"moved"');
  expect(rivals.received.join() + JSON.stringify(table.state)).not.toContain('"march"');
  client.close();
});
