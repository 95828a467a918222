import { button, createConquest, expect, link, pick, spendDie, test, tile } from './fixtures.ts';
import { confirm, inTurnOrder, invitedToConquest } from './pairs.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };

/** Whether a tap on the middle of a control, as the page stands, would reach it. */
const isOnTop = (control) =>
  control.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

test('on a phone a foray’s dice and its undo are in reach', async ({ visit }) => {
  const page = await visit('/learn', PHONE);
  await tile(page, 'c4').click();
  await tile(page, 'c7').click();
  const fight = page.getByRole('region', { name: 'Lair fight' });
  const undo = fight.getByRole('button', { name: 'Undo' });
  await spendDie(page, /^Guard/);
  expect(await isOnTop(undo)).toBe(true);
  await undo.click();
  await expect(undo).toBeDisabled();
});

test('on a phone the rival’s news keeps no room above the map, and moves nothing @thorough', async ({
  visit,
}) => {
  const pages = await invitedToConquest((address) => visit(address, PHONE));
  await pick(pages[0], 'Greeks', 'Warrior', 'Ada');
  await pick(pages[1], 'Romans', 'Thief', 'Rex');
  const [mover, rival] = await inTurnOrder(...pages);
  const before = await button(mover, 'Threats').boundingBox();
  expect(await isOnTop(button(mover, 'Threats'))).toBe(true);
  await confirm(rival, 'Offer a draw');
  await expect(button(mover, 'Decline')).toBeInViewport();
  expect(await button(mover, 'Threats').boundingBox()).toEqual(before);
  await button(mover, 'Decline').click();
  await rival.close();
  await expect(mover.getByText('Your rival is away')).toBeInViewport();
  expect(await button(mover, 'Threats').boundingBox()).toEqual(before);
});

test('the reminder moves nothing, and covers no control @thorough', async ({ visit }) => {
  const host = await visit('/', PHONE);
  const friend = await visit(await createConquest(host));
  await host.goto('/me');
  const before = await button(host, 'Save').boundingBox();
  await button(friend, 'Take the seat').click();
  const reminder = host.getByRole('complementary', { name: 'A match is waiting' });
  await expect(reminder).toBeVisible();
  expect(await button(host, 'Save').boundingBox()).toEqual(before);

  await host.goto('/learn');
  await expect(tile(host, 'c4')).toBeVisible();
  for (const width of [360, 1280]) {
    await host.setViewportSize({ width, height: 640 });
    await expect(async () => {
      for (const name of ['Menu', 'Skip the guide', /^End turn/])
        expect(await isOnTop(button(host, name).or(link(host, name)))).toBe(true);
    }).toPass();
  }
});
