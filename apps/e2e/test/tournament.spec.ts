import { Client } from '@lairlands/client';
import { audit, button, claim, expect, heading, link, test } from './fixtures.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const HERO = 'Priya';

/** Comes to every match and picks. Against the phone it resigns once it `may`, and otherwise if it is Blue. */
function giveWay(client, code, may) {
  const seen = new Set();
  client.tournaments.onChange(code, async () => {
    const match = (await client.tournaments.read(code)).you?.match;
    if (!match || seen.has(match)) return;
    seen.add(match);
    const { table } = await client.watch(match);
    await table.pick({ hero: 'thief', name: 'Vale' });
    const { view, viewer } = await table.until(({ view }) => view.game);
    const meetsPhone = view.players.some(({ name }) => name === HERO);
    if (meetsPhone) await may;
    if (meetsPhone || viewer === 0) await table.send({ type: 'resign' });
  });
}

test('a tournament of five with a no-show runs to its winner through a killed server @thorough', async ({
  visit,
  server,
}) => {
  const organiser = await visit('/tournaments/new');
  await expect(link(organiser, 'Claim a handle')).toBeVisible();
  await claim(organiser, 'Olga');
  await organiser.reload();
  await organiser.getByRole('radio', { name: 'Knockout' }).check();
  await organiser.getByText(/^More/).click();
  await organiser.getByLabel('Time to come').selectOption('30 seconds');
  await button(organiser, 'Create the tournament').click();
  const address = await organiser.getByRole('textbox', { name: 'Link to this tournament' }).inputValue();
  const code = address.split('/').at(-1);

  const phone = await visit(address, PHONE);
  await phone.getByLabel('Your name').fill(HERO);
  await button(phone, 'Join').tap();
  await expect(heading(phone, 'You are in')).toBeVisible();

  let restarted = () => {};
  const restart = new Promise((resolve) => {
    restarted = resolve;
  });
  const clients = ['Rex', 'Wren', 'Kofi', 'Sleeper'].map((name) => [name, new Client({ url: server.url })]);
  try {
    for (const [name, client] of clients) {
      await client.rename(name);
      expect(await client.tournaments.command(code, { type: 'join' })).toMatchObject({ ok: true });
      if (name !== 'Sleeper') giveWay(client, code, restart);
    }
    await expect(heading(organiser, '5 players so far')).toBeVisible();
    await button(organiser, 'Start').click();
    await organiser.getByRole('dialog').getByRole('button', { name: 'Start' }).click();
    await link(organiser, 'Projector view').click();

    // The seeds are drawn, so the phone may have a bye, and may meet the no-show.
    const pick = button(phone, 'Fight as Warrior');
    const ready = link(phone, 'Go to your match');
    const back = link(phone, 'Back to the tournament');
    const draft = phone.getByRole('region', { name: 'Draft' });
    const crowned = heading(phone, 'You are the champion');
    const longest = { timeout: 90_000 };
    let killed = false;
    await expect(pick, 'the page takes a waiting player to their match').toBeVisible(longest);
    while (!(await crowned.isVisible())) {
      await expect(link(phone, 'Olga’s cup')).toBeVisible();
      await expect(button(phone, 'Cancel the match')).toBeHidden();
      await pick.tap();
      await expect(draft.or(back).first()).toBeVisible(longest);
      if (!killed && (await draft.isVisible())) {
        await server.kill();
        await expect(organiser.getByText('Connection lost')).toBeVisible();
        await expect(organiser.getByText('Live', { exact: true }).first()).toBeVisible();
        await server.restart();
        killed = true;
        restarted();
      }
      await back.tap();
      // A player who is slow to come back finds their next match under way, and goes to it.
      await expect(async () => {
        if (await ready.isVisible()) await ready.tap({ timeout: 1000 });
        expect(await pick.or(crowned).isVisible()).toBe(true);
      }).toPass({ ...longest, intervals: [500] });
    }
    expect(killed).toBe(true);
  } finally {
    for (const [, client] of clients) client.close();
  }

  const champion = organiser.getByRole('listitem').filter({ hasText: 'Champion' });
  await expect(champion).toContainText(HERO);
  await link(organiser, 'Leave the projector view').click();
  await expect(link(organiser, /wins, as Sleeper forfeited/)).toHaveCount(1);
  await expect(link(organiser, /\w+ beat \w+/)).toHaveCount(3);
  await audit(organiser);
  await link(organiser, /Sleeper forfeited/).click();
  await expect(organiser.getByText('Sleeper did not come and pick in time')).toBeVisible();
});
