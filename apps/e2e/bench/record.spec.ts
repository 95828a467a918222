// Takes the README's screenshots from real matches: pnpm record
import { fileURLToPath } from 'node:url';
import { plansOf } from '@lairlands/core/conquest/advice';
import { unitsOf } from '@lairlands/core/conquest/units';
import { button, expect, heading, link, settled, test, tile } from '../test/fixtures.ts';
import { DESKTOP, PHONE } from './devices.ts';
import { Puppets } from './Puppets.ts';

const FIRST_ROUND = 5;

async function save(page, name) {
  await page.evaluate(() => Promise.all([...document.images].map((image) => image.decode())));
  const path = fileURLToPath(new URL(`../../../docs/screens/${name}.jpg`, import.meta.url));
  await page.screenshot({ path, quality: 82, animations: 'disabled' });
}

/** A unit of blue's that stands alone, and an enemy that it can strike. */
function blowIn(state) {
  for (const unit of unitsOf(state, 'blue').filter(({ at }) => state.stacks[at].length === 1))
    for (const [at, { forecast }] of plansOf(state, unit, false))
      if (forecast && at !== unit.at) return [unit.at, at];
  return undefined;
}

test('home and a Hunt on a phone', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await expect(link(page, 'Fight a monster')).toBeVisible();
  await save(page, 'home-phone');
  await link(page, 'Quick Hunt').click();
  await button(page, 'Fight as Sorceress').click();
  await button(page, /^Attack/).click();
  await settled(page);
  await save(page, 'hunt-phone');
});

test('a Delve', async ({ visit }) => {
  const page = await visit('/delve', DESKTOP);
  await button(page, 'Delve as Warrior').click();
  // The longest label names the most monsters.
  const doors = button(page, /^Enter: Fight/);
  await expect(doors.first()).toBeVisible();
  const lengths = await doors.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.length));
  await doors.nth(lengths.indexOf(Math.max(...lengths))).press('Enter');
  await button(page, 'No more prompts').click();
  await settled(page);
  await page.getByRole('group', { name: 'Dice' }).getByRole('button').last().click();
  await save(page, 'delve-desktop');
});

test('a Duel', async ({ visit }) => {
  const page = await visit('/duel', DESKTOP);
  await button(page, /^Knight/).click();
  await button(page, 'Fight as Sorceress').click();
  await expect(heading(page, 'Your turn')).toBeVisible();
  await page.getByRole('region', { name: 'Draft' }).locator('[aria-keyshortcuts]:enabled').first().click();
  const highest = page.getByRole('group', { name: 'Dice' }).getByRole('button').last();
  await expect(highest).toBeVisible();
  await expect(heading(page, 'Your turn')).toBeVisible();
  await settled(page);
  await highest.click();
  await page.locator('[data-action="attack"]').hover();
  await save(page, 'duel-desktop');
});

test('a Conquest', async ({ visit, server }) => {
  const host = await visit();
  const puppets = await Puppets.behind(host, server, 11);
  const isReady = ({ round, active }) => round >= FIRST_ROUND && active === 'blue' && blowIn(puppets.state);
  do await puppets.playTurn();
  while (!isReady(puppets.state));
  const [from, to] = blowIn(puppets.state);
  for (const [name, device] of Object.entries({ desktop: DESKTOP, phone: PHONE })) {
    const page = await visit(host.url(), { ...device, storageState: await host.context().storageState() });
    await expect(heading(page, 'Your turn')).toBeVisible();
    await (device.hasTouch ? tile(page, from).tap() : tile(page, from).click());
    await (device.hasTouch ? tile(page, to).tap() : tile(page, to).hover());
    await expect(page.getByText('HP left')).toBeVisible();
    // The camera may still be on its way.
    await page.waitForTimeout(1000);
    await save(page, `conquest-${name}`);
  }
  puppets.close();
});
