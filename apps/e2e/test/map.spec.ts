import { button, chronicle, cut, expect, heading, link, settled, test, tile } from './fixtures.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

/** Whether a press on the middle and near each corner of a tile would reach it. */
const isClear = (element) => {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [0.1, 0.5, 0.9].every((x) =>
    [0.1, 0.5, 0.9].every((y) => document.elementFromPoint(left + x * width, top + y * height) === element),
  );
};

test('the mouse and the keys pan and zoom the map, and a drag gives no order', async ({ visit }) => {
  const page = await visit('/learn');
  const place = () => tile(page, 'e4').boundingBox();
  await tile(page, 'd4').click();
  const first = await place();
  const [x, y] = [first.x + first.width / 2, first.y + first.height / 2];

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 90, y + 40, { steps: 3 });
  await page.mouse.up();
  const dragged = await place();
  expect(Math.hypot(dragged.x - first.x - 90, dragged.y - first.y - 40)).toBeLessThan(2);
  await expect(tile(page, 'd4')).toHaveAccessibleName(/your Warrior/);

  await page.mouse.wheel(0, -100);
  await expect.poll(async () => (await place()).width).toBeGreaterThan(first.width);
  const zoomed = await place();
  expect(Math.abs(zoomed.x + zoomed.width / 2 - (x + 90))).toBeLessThan(4);

  await page.keyboard.press('+');
  expect((await place()).width).toBeGreaterThan(zoomed.width);
  const { x: before } = await place();
  await page.keyboard.press('Shift+ArrowRight');
  expect((await place()).x).toBeLessThan(before - 100);
  await page.keyboard.press('0');
  for (const corner of ['a1', 'i1', 'a9', 'i9'])
    expect(await tile(page, corner).evaluate(isClear)).toBe(true);
});

test('on a phone the cursor brings every corner clear, and the map fills the screen either way up @thorough', async ({
  visit,
}) => {
  const page = await visit('/learn', PHONE);
  await tile(page, 'c3').tap();
  for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
    await page.setViewportSize(viewport);
    await expect.poll(() => page.locator('[data-pans]').boundingBox()).toEqual({ x: 0, y: 0, ...viewport });
    for (const [arrow, corner] of [['Up'], ['Left', 'a1'], ['Down', 'a9'], ['Right', 'i9'], ['Up', 'i1']]) {
      for (let step = 0; step < 8; step++) await page.keyboard.press(`Arrow${arrow}`);
      if (corner) expect(await tile(page, corner).evaluate(isClear), corner).toBe(true);
    }
  }
});

test('a tap’s preview leaves its target in view, and its button gives the order', async ({ visit }) => {
  const page = await visit('/learn', PHONE);
  await tile(page, 'd4').tap();
  await tile(page, 'd6').tap();
  await expect(page.getByText('Kills the Archer')).toBeVisible();
  expect(await tile(page, 'd6').evaluate(isClear)).toBe(true);
  await button(page, 'Attack').tap();
  await expect(chronicle(page)).toContainText('Red’s Archer falls');
});

test('the camera follows the rival’s turn @thorough', async ({ visit }) => {
  const page = await visit('/computer', PHONE);
  await page.getByRole('radio', { name: '17 × 17' }).tap();
  await button(page, 'Start the match').tap();
  await button(page, 'Ready').tap();
  // The bot's turn may hold a lair fight, which plays out blow by blow.
  const myTurn = () => expect(heading(page, 'Your turn')).toBeVisible({ timeout: 90_000 });
  await myTurn();
  const theirs = page.getByRole('button', { name: /red’s capital/ });
  await expect(theirs).not.toBeInViewport();
  const seen = theirs.evaluate(
    (capital) =>
      new Promise((resolve) =>
        new IntersectionObserver((sights) => sights.some((each) => each.isIntersecting) && resolve()).observe(
          capital,
        ),
      ),
  );
  for (const _ of ['warns', 'ends']) await button(page, /^End turn/).tap();
  await seen;
  await myTurn();
  await expect(page.getByRole('button', { name: /your capital/ })).toBeInViewport();
});

test('with no pictures the map still shows its units, and can be played @thorough', async ({ visit }) => {
  const page = await visit('/healthz');
  await cut(page, '**/*.webp');
  await page.goto('/');
  await link(page, /Learn Conquest/).click();
  const figures = page.locator('[data-sprite]');
  await expect(figures.first().locator('svg')).toBeVisible();
  await expect(figures.locator('svg')).toHaveCount(await figures.count());
  await tile(page, 'd4').click();
  await tile(page, 'd6').click();
  await settled(page);
  await expect(chronicle(page)).toContainText('Red’s Archer falls');
});

test('a click on a figure’s head selects it, and is no order to the tile behind @thorough', async ({
  visit,
}) => {
  const page = await visit('/learn');
  await tile(page, 'd3').click();
  const { x, y, width, height } = await tile(page, 'b3').boundingBox();
  await page.mouse.click(x + width / 2, y - height / 6);
  await expect(tile(page, 'b3')).toHaveAccessibleName(/your Worker.*selected/);
  await expect(tile(page, 'd3')).toHaveAccessibleName(/your Settler/);
});

for (const viewport of [PHONE.viewport, { width: 640, height: 360 }]) {
  test(`at ${viewport.width} pixels wide the camera shows each tile that the guide asks for @thorough`, async ({
    visit,
  }) => {
    const page = await visit('/learn', { ...PHONE, viewport });
    // Unlike `tap`, it scrolls nothing into view.
    const touch = async (...tiles) => {
      for (const at of tiles) {
        const reached = (element) => {
          const { x, y, width, height } = element.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) === element;
        };
        await expect.poll(() => tile(page, at).evaluate(reached), at).toBe(true);
        const { x, y, width, height } = await tile(page, at).boundingBox();
        await page.touchscreen.tap(x + width / 2, y + height / 2);
        await expect(
          page
            .getByRole('status')
            .filter({ hasText: /Move to|Kills|Fight/ })
            .or(page.locator(`[data-tile="${at}"][aria-label$="selected"]`))
            .first(),
        ).toBeVisible();
      }
    };
    await touch('d3', 'f3');
    await button(page, /^Move$/).tap();
    await button(page, 'Found a city').tap();
    await touch('b3');
    await button(page, 'Build a mine').tap();
    await touch('c3');
    await button(page, /^Warrior \d/).tap();
    await touch('d4', 'd6');
    await button(page, /^Attack$/).tap();
    await button(page, /^Next: /).tap();
    await touch('c5', 'c7');
    await button(page, /^Fight$/).tap();
    await expect(page.getByRole('region', { name: 'Lair fight' })).toBeVisible();
  });
}
