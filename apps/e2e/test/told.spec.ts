import { Client } from '@lairlands/client';
import { sightOf } from '@lairlands/core/conquest/fog';
import { Atlas, stepsBetween } from '@lairlands/core/conquest/map';
import { destinations, hasMonster, isOccupied, unitsOf } from '@lairlands/core/conquest/units';
import { Commander } from './Commander.ts';
import { button, chronicle, createConquest, endTurn, expect, heading, pick, test } from './fixtures.ts';
import { confirm } from './pairs.ts';

/** An edition that the page does not offer is opened for its guest by a program. */
async function openUnder(rules, page, { url }) {
  await expect(page.getByText('is playing in public')).toBeVisible();
  const [{ value: token }] = await page.context().cookies();
  const host = new Client({ url, token });
  const { match } = await host.createMatch({ mode: 'conquest', rules, options: { size: 11 } });
  host.close();
  await page.goto(`/m/${match}`);
  return match;
}

/** Red, played by the test itself. */
class Rival {
  /** Seats it against the guest of `page`, and returns with red on turn. */
  static async against(page, server, { fog, rules }) {
    if (fog) {
      await page.getByRole('link', { name: 'Play a friend' }).click();
      await page.getByText('Fog of war').click();
      await page.goto('/');
    }
    const invite = await (rules ? openUnder(rules, page, server) : createConquest(page));
    const client = new Client({ url: server.url });
    const { table } = await client.watch(invite.split('/').at(-1));
    await table.join();
    await table.pick({ faction: 'greeks', hero: 'paladin', name: 'Rex' });
    await pick(page, 'Greeks', 'Warrior', 'Ada');
    await table.until(({ view }) => view.game);
    const rival = Object.assign(new Rival(), { page, client, table });
    if (rival.state.active === 'blue') await rival.takeTurn();
    return rival;
  }

  get state() {
    return this.table.state.view.game;
  }

  get hero() {
    return unitsOf(this.state, 'red').find(({ kind }) => kind === 'hero');
  }

  async give(order) {
    expect(await this.table.order(order)).toMatchObject({ ok: true });
  }

  /** Takes the hero one move towards the nearest tile that `isGoal`. */
  async walk(isGoal) {
    const { state, hero } = this;
    const ways = Atlas.of(state).ways(hero.at, (at) => hasMonster(state, at) || isOccupied(state, at, 'red'));
    const moves = [hero.at, ...destinations(state, hero)];
    let at = [...ways.keys()].find(isGoal);
    while (!moves.includes(at)) at = ways.get(at);
    if (at !== hero.at) await this.give({ type: 'move', unit: hero.id, at });
  }

  async handOver() {
    await this.give({ type: 'endTurn' });
    await expect(this.page.getByText(`Round ${this.state.round} of`)).toBeVisible();
    await expect(heading(this.page, 'Your turn')).toBeVisible();
  }

  async takeTurn() {
    await endTurn(this.page);
    await this.table.until(({ view }) => view.place);
  }
}

test('an enemy who walks out of the fog is in the chronicle and the recap, after a reload too @thorough', async ({
  visit,
  server,
}) => {
  const page = await visit();
  const red = await Rival.against(page, server, { fog: true });
  for (;;) {
    await red.walk((at) => at === red.state.sides.blue.capital);
    // ViewerState goes both ways, so red's view holds whoever sees its hero.
    if (sightOf(red.state, 'blue').has(red.hero.at)) break;
    await red.handOver();
    await red.takeTurn();
  }
  const sighted = `Rex is sighted at ${red.hero.at}.`;
  await expect(chronicle(page)).toContainText(sighted);
  await red.handOver();
  await page.reload();
  await button(page, 'Their last turn').click();
  await expect(page.getByRole('status').filter({ hasText: sighted })).toBeVisible();

  await red.takeTurn();
  await red.handOver();
  await page.reload();
  await expect(chronicle(page).getByText(sighted)).toHaveCount(1);
  await expect(button(page, 'Their last turn')).toBeDisabled();
  red.client.close();
});

for (const [edition, rules] of [['first', 1], ['newest']])
  test(`in the ${edition} edition a loss stays on show while a Worker is on duty, and one can resign during a lair fight @thorough`, async ({
    visit,
    server,
  }) => {
    const page = await visit();
    const red = await Rival.against(page, server, { rules });
    const blue = new Commander(page, 'blue', red.table);
    // The hero strikes without a step, and so stays too far off to stop the Worker.
    const besideHero = (at) => stepsBetween(at, red.hero.at) === 1;
    await red.handOver();
    for (;;) {
      await blue.walk('settler', besideHero);
      if (besideHero(blue.unit('settler').at)) break;
      await red.takeTurn();
      await red.handOver();
    }
    await blue.select('worker');
    await blue.click(button(page, 'Work by itself'));
    await red.takeTurn();
    await red.give({ type: 'act', unit: red.hero.id, at: blue.unit('settler').at });
    await red.handOver();
    // A tab takes a duty's step as the turn begins, and the server as it ends.
    await expect(chronicle(page).getByText('Your Worker builds')).toHaveCount(rules === 1 ? 2 : 1);
    const loss = page.locator('.alarm', { hasText: 'Your Settler falls.' });
    await expect(loss).toBeVisible();

    const lairBeside = (at) =>
      Object.keys(red.state.lairs).find(
        (lair) => stepsBetween(lair, at) === 1 && red.state.lairs[lair].opens === 1,
      );
    for (;;) {
      await red.takeTurn();
      await red.walk(lairBeside);
      if (lairBeside(red.hero.at)) break;
      await red.handOver();
    }
    await red.give({ type: 'fight', unit: red.hero.id, at: lairBeside(red.hero.at) });
    await red.table.send({ type: 'offerDraw' });
    const fight = page.getByRole('region', { name: 'Lair fight' });
    if (red.state.foray) await fight.getByRole('button', { name: 'Watch' }).click();
    await expect(fight).toContainText('offers a draw');
    await confirm(page, 'Resign');
    await expect(page.getByRole('dialog', { name: 'Result' })).toContainText('Defeat');
    red.client.close();
  });
