import { Client } from '@lairlands/client';
import { stepsBetween } from '@lairlands/core/conquest/map';
import { forayRulesOf, giftsOnOffer, legalOrders } from '@lairlands/core/conquest/orders';
import { costOfEnding, foreseeSpend } from '@lairlands/core/fight';
import { Commander } from './Commander.ts';
import {
  audit,
  button,
  chronicle,
  createConquest,
  endTurn,
  expect,
  heading,
  pick,
  settled,
  test,
  tile,
} from './fixtures.ts';

const lairFight = (page) => page.getByRole('region', { name: 'Lair fight' });
const dice = (page) => page.getByRole('group', { name: 'Dice' }).getByRole('button');

test('a hero fights a foray by keys while the rival follows it, and puts off and then takes its gift @thorough', async ({
  visit,
  server,
}) => {
  const host = await visit();
  const invite = await createConquest(host);
  const friend = await visit(invite);
  await button(friend, 'Take the seat').click();
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Aztecs', 'Paladin', 'Rex');
  const client = new Client({ url: server.url });
  const { table } = await client.watch(invite.split('/').at(-1));
  await table.until(({ view }) => view.game);
  const blue = new Commander(host, 'blue', table);
  const { cards } = forayRulesOf(blue.state);
  const [lair] = Object.entries(blue.state.lairs)
    .filter(([, { opens, monster }]) => opens === 1 && monster.kind !== 'ogre')
    .map(([at]) => at)
    .sort((a, b) => stepsBetween(a, blue.unit('hero').at) - stepsBetween(b, blue.unit('hero').at));

  async function press(...keys) {
    for (const key of keys) await host.keyboard.press(key);
    await settled(host);
    await table.sync();
  }

  async function lookAround() {
    await expect(lairFight(host)).toContainText('Round 1 of');
    await expect(button(host, 'Withdraw')).toBeDisabled();
    await audit(host);
    const rolled = blue.state.foray.fight.dice;
    await press(String(rolled[0]), 's');
    await expect(dice(host)).toHaveCount(rolled.length - 1);
    await expect(lairFight(friend).getByRole('img', { name: /^Die/ })).toHaveCount(rolled.length - 1);
    await audit(friend);
    await button(friend, 'Watch').click();
    await expect(lairFight(friend).getByRole('region', { name: 'Hero' })).toContainText('Guard');
    await button(friend, 'Back to the map').click();
    await press('z');
    await expect(dice(host)).toHaveCount(rolled.length);
  }

  /** Attacks with each die that can, but guards while the reply would kill. */
  async function takeStep() {
    const { fight } = blue.state.foray;
    const spends = legalOrders(blue.state).filter(({ type }) => type === 'spend');
    const attack = spends.findLast(({ action }) => action === 'attack');
    const kills = attack && foreseeSpend(cards, fight, { ...attack, target: 0 }).fight.result === 'won';
    if (attack && (kills || costOfEnding(cards, fight) < fight.hero.hp))
      return press(String(attack.die), 'a');
    if (spends.some(({ action }) => action === 'guard')) return press(String(fight.dice.at(-1)), 's');
    await press('e');
    if (await button(host, 'End anyway').isVisible()) await press('e');
  }

  let fought = false;
  while (!blue.state.shrines[lair]) {
    if (blue.state.active === 'blue' && blue.unit('hero')) {
      await expect(heading(host, 'Your turn')).toBeVisible();
      await blue.walk('hero', (at) => stepsBetween(at, lair) === 1);
      if (stepsBetween(blue.unit('hero').at, lair) === 1) await blue.click(tile(host, lair));
      if (blue.state.foray) {
        if (!fought) await lookAround();
        fought = true;
        while (blue.state.foray) await takeStep();
        if (blue.state.shrines[lair]) break;
        await button(host, 'Continue').click();
      }
    }
    await endTurn(blue.state.active === 'blue' ? host : friend);
    await table.sync();
  }

  const [{ technique }] = giftsOnOffer(blue.state, 'blue');
  const { title } = cards.techniques[technique];
  await audit(host, heading(host, 'The lair is yours'));
  await host.keyboard.press('Escape');
  await host.reload();
  await button(host, 'Choose a gift').click();
  await host.getByRole('dialog').getByRole('button', { name: title }).click();
  await expect(chronicle(friend)).toContainText(`Ada masters ${title}.`);
  await expect(button(host, 'Choose a gift')).toBeHidden();
  await tile(host, lair).click();
  await expect(host.getByRole('region', { name: 'Selected unit' })).toContainText(`Level 1${title}.`);
  client.close();
});
