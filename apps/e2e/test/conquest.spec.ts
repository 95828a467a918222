import { Client } from '@lairlands/client';
import { Commander } from './Commander.ts';
import {
  button,
  chronicle,
  createConquest,
  endTurn,
  expect,
  heading,
  link,
  pick,
  position,
  spendDie,
  test,
  tile,
} from './fixtures.ts';
import { confirm } from './pairs.ts';

test('two browsers play a Conquest to a victory, and a third that joins halfway ends on the same position @thorough', async ({
  visit,
  server,
}) => {
  const host = await visit();
  const invite = await createConquest(host);
  const friend = await visit(invite);
  await expect(friend.getByText('11 × 11')).toBeVisible();
  await button(friend, 'Take the seat').click();
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Aztecs', 'Paladin', 'Rex');

  const client = new Client({ url: server.url });
  const { table } = await client.watch(invite.split('/').at(-1));
  await table.until(({ view }) => view.game);
  const blue = new Commander(host, 'blue', table);
  const red = new Commander(friend, 'red', table);
  const done = { fight: false, shot: false };
  const audience = [];

  async function fightOneRound() {
    for (const page of [host, friend, ...audience])
      await expect(page.getByRole('region', { name: 'Lair fight' })).toBeVisible();
    for (const _ of blue.state.foray.fight.dice) await spendDie(host, /^Guard/);
    await blue.click(button(host, /^End round/));
    await blue.click(button(host, 'Withdraw'));
    await expect(friend.getByRole('region', { name: 'Lair fight' })).toBeHidden();
    done.fight = true;
  }

  async function bluesOrders() {
    if (!blue.unit('archer')) await blue.recruit('archer');
    else if (!done.shot) done.shot = await blue.shoot(red.unit('hero').at);

    // Raiders can fell the hero, who is then away for some turns.
    if (!blue.unit('hero')) return;
    const { capital } = blue.state.sides.red;
    if (done.shot && done.fight) await blue.walk('hero', (at) => at === capital);
    else if (!done.fight && audience.length > 0 && (await blue.challenge())) await fightOneRound();
  }

  async function redsOrders() {
    // With one soldier left, red cannot bar both routes to its capital.
    if (!red.unit('warrior')) return;
    await red.select('warrior');
    await button(friend, 'Disband').click();
    await red.click(friend.getByRole('dialog').getByRole('button', { name: 'Disband' }));
  }

  while (!blue.state.outcome) {
    const { active, round } = blue.state;
    const mover = active === 'blue' ? blue : red;
    if (round === 4 && audience.length === 0) {
      audience.push(await visit());
      await link(audience[0], /Conquest Round 4.*Ada the Warrior.*Rex the Paladin/).click();
      await expect(chronicle(audience[0])).toContainText('Round 1');
    }
    await expect(heading(mover.page, 'Your turn')).toBeVisible();
    if (blue.state.sides.red.siege > 0)
      await expect(friend.getByRole('alert').filter({ hasText: 'capital is occupied' })).toBeVisible();
    if (round === 1) await mover.improve();
    if (mover.unit('settler')) await mover.found();
    await (mover === blue ? bluesOrders() : redsOrders());
    await endTurn(mover.page);
    await table.sync();
  }

  const [spectator] = audience;
  await expect(host.getByRole('dialog')).toContainText('VictoryYou took the capital, Tenochtitlan');
  await expect(friend.getByRole('dialog')).toContainText('DefeatBlue took the capital');
  await expect(spectator.getByRole('dialog')).toContainText(`${table.state.view.players[0].name} wins`);
  await expect(host.getByRole('img', { name: /^(Glory|Income|Army) by round/ })).toHaveCount(3);
  await expect(host.getByRole('dialog')).toContainText(/Key moments.*You found/);
  for (const page of [host, friend, spectator]) {
    await button(page, 'Look at the map').click();
    await tile(page, 'a1').press('Escape');
  }
  await expect(async () => {
    expect(await position(spectator)).toEqual(await position(host, 'blue'));
    expect(await position(spectator)).toEqual(await position(friend, 'red'));
  }).toPass({ timeout: 20_000 });
  for (const deed of [
    'Blue founds',
    'Red founds',
    'Worker builds',
    'recruits an Archer',
    'Archer hits Rex',
    'Ada challenges',
  ]) {
    await expect(chronicle(spectator)).toContainText(deed);
  }
  await tile(spectator, red.unit('hero').at).click();
  await expect(spectator.getByRole('region', { name: 'Selected unit' })).toContainText('/ ');
  client.close();
});

test('someone alone plays both sides in two tabs, through a reload and a restart, to an agreed draw', async ({
  visit,
  server,
}) => {
  const first = await visit();
  const invite = await createConquest(first, 'By link only');
  const second = await first.context().newPage();
  await second.goto(invite);
  await expect(link(second, 'Watch')).toBeVisible();
  await button(second, 'Take the other seat').click();
  await pick(first, 'Romans', 'Thief', 'Ada');
  await pick(second, 'Romans', 'Sorceress', 'Rex');

  await expect(button(first, 'End turn')).toBeVisible();
  const [starter, other] = (await heading(first, 'Your turn').isVisible())
    ? [first, second]
    : [second, first];
  await endTurn(starter);
  await expect(heading(other, 'Your turn')).toBeVisible();
  await server.restart();
  await other.reload();
  await endTurn(other);
  await expect(heading(starter, 'Your turn')).toBeVisible();
  await expect(tile(first, 'c3')).toHaveAccessibleName(/your capital/);
  await expect(tile(second, 'i9')).toHaveAccessibleName(/your capital/);

  await confirm(first, 'Offer a draw');
  await button(second, 'Accept').click();
  await expect(first.getByRole('dialog')).toContainText('Both sides agreed to a draw.');
});

test('a code typed loosely finds its match, and a wrong one says so @thorough', async ({ visit }) => {
  const code = (await createConquest(await visit(), 'By link only')).split('/').at(-1);
  const page = await visit('/m/NOSUCH');
  await expect(page.getByText('There is no match with that code.')).toBeVisible();
  await link(page, 'Back home').click();
  await page.getByLabel('Match code').fill(` ${code.slice(0, 4).toLowerCase()} ${code.slice(4)}`);
  await button(page, 'Open').click();
  await expect(page.getByText('Those with the link')).toBeVisible();
});
