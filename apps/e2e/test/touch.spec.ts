import { button, chronicle, endTurn, expect, heading, link, settled, test, tile } from './fixtures.ts';

const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** No sideways scroll, and no control smaller than a fingertip, but for links within a sentence. */
async function expectFit(page) {
  const faults = await page.evaluate(() => {
    const small = [...document.querySelectorAll('button, a:not(footer a), summary, label:has(input)')].filter(
      (control) => {
        const { width, height } = control.getBoundingClientRect();
        return width > 0 && Math.min(width, height) < 43.9;
      },
    );
    return [document.documentElement.scrollWidth, ...small.map((control) => control.outerHTML.slice(0, 80))];
  });
  expect(faults).toEqual([PHONE.viewport.width]);
}

test('a Hunt is finished by touch alone', async ({ visit }) => {
  const page = await visit('/', PHONE);
  await expectFit(page);
  await link(page, 'Fight a monster').tap();
  await link(page, /^Hunt/).tap();
  await expectFit(page);
  await button(page, 'Fight as Warrior').tap();
  await settled(page);
  await expectFit(page);
  while (!(await button(page, 'Play again').isVisible())) {
    await button(page, /^Attack/).tap();
    await settled(page);
  }
  await expect(heading(page, /^(Victory|Defeat)$/)).toBeVisible();
  await expectFit(page);
});

test('a Conquest turn is played by touch alone: a first tap previews and a second commits', async ({
  visit,
}) => {
  const page = await visit('/', PHONE);
  await link(page, /Learn Conquest/).tap();
  await tile(page, 'd4').tap();
  await expectFit(page);
  await tile(page, 'd6').tap();
  await expect(page.getByText('Kills the Archer')).toBeVisible();
  await expect(tile(page, 'd6')).toHaveAccessibleName(/red’s Archer/);
  await tile(page, 'd6').tap();
  await tile(page, 'b3').tap();
  await expect(button(page, 'Build a mine')).toBeInViewport({ ratio: 1 });
  await button(page, 'Build a mine').tap();
  await endTurn(page, (control) => control.tap());
  await expect(chronicle(page)).toContainText(/Red’s Archer falls.*Round 2 · Your turn/);
});

test('the largest map fits a phone, and can be pinched and panned @thorough', async ({ visit }) => {
  const page = await visit('/computer', PHONE);
  await page.getByRole('radio', { name: '17 × 17' }).tap();
  await expectFit(page);
  await button(page, 'Start the match').tap();
  await expect(button(page, 'Ready')).toBeVisible();
  await expectFit(page);
  await button(page, 'Ready').tap();
  await expect(heading(page, 'Your turn')).toBeVisible();
  await expectFit(page);

  const touch = await page.context().newCDPSession(page);
  const drag = async (fingersAt) => {
    for (let step = 0; step <= 8; step++) {
      await touch.send('Input.dispatchTouchEvent', {
        type: step === 0 ? 'touchStart' : 'touchMove',
        touchPoints: fingersAt(step),
      });
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  };
  const before = await tile(page, 'c3').boundingBox();
  await drag((step) => [{ x: 280 - step * 20, y: 330 }]);
  await expect.poll(async () => (await tile(page, 'c3').boundingBox()).x).toBeLessThan(before.x - 50);
  await drag((step) => [
    { x: 140 - step * 5, y: 330, id: 0 },
    { x: 220 + step * 5, y: 330, id: 1 },
  ]);
  await expect
    .poll(async () => (await tile(page, 'c3').boundingBox()).width)
    .toBeGreaterThan(before.width * 1.3);
});
