import { audit, button, chronicle, expect, heading, settled, test } from './fixtures.ts';
import { inTurnOrder, playTurn } from './pairs.ts';

const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

const dice = (page) => page.locator('[data-tray] button');
const lines = (page) => chronicle(page).locator('p');
const heroes = (page) => page.getByRole('region', { name: /’s hero$/ });
const guardOf = (page) => page.locator('[data-action="guard"]');
const tap = (control) => control.tap();

/** The die that its player can take whatever they are under. */
const lowest = (page) => dice(page).first();

async function byMouse(page) {
  await lowest(page).click();
  await guardOf(page).hover();
  await expect(
    heroes(page)
      .first()
      .getByRole('button', { name: /^Guard \d*→\d+/ }),
  ).toBeVisible();
  await guardOf(page).click();
}

async function byKeys(page) {
  await page.keyboard.press(await lowest(page).getAttribute('aria-keyshortcuts'));
  await page.keyboard.press('s');
  await expect(button(page, /^Take the \d for Guard/)).toBeVisible();
  await page.keyboard.press('s');
}

/** A drag is made at leisure here, by a clock that the test moves. */
async function byDrag(page) {
  await lowest(page).hover();
  await page.mouse.down();
  await guardOf(page).hover({ force: true });
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 1000;
  });
  await page.mouse.up();
}

/** Neither a finger that bounces nor one that lands on the rival's card spends the die. */
async function byTouch(page) {
  const left = await dice(page).count();
  await lowest(page).tap();
  const rivals = page.getByRole('group', { name: /’s actions$/ }).getByRole('button');
  await expect(rivals.nth(1)).toContainText(/\d+\sGuard/);
  for (const card of [...(await rivals.all()), ...(await page.locator('[data-action]').all())])
    await expect(card).toBeInViewport({ ratio: 1 });
  await rivals.nth(1).tap();
  await guardOf(page).evaluate(async (card) => {
    const taps = [1, 2].map((detail) => new MouseEvent('click', { bubbles: true, detail }));
    for (const each of taps) {
      card.dispatchEvent(each);
      await new Promise(requestAnimationFrame);
    }
  });
  await audit(page);
  await expect(dice(page)).toHaveCount(left);
  await guardOf(page).tap();
}

test('a phone and a desktop duel from an invite to a rematch, while a third browser watches', async ({
  visit,
}) => {
  const desk = await visit('/duel');
  await button(desk, 'Invite a friend').click();
  const invite = await desk.getByLabel('Link to this match').inputValue();
  const phone = await visit(invite, PHONE);
  await button(phone, 'Take the seat').tap();
  const fan = await visit(invite);
  await button(desk, 'Fight as Warrior').click();
  await button(phone, 'Fight as Paladin').tap();
  await audit(fan, fan.getByRole('region', { name: 'Draft' }));
  for (const page of await inTurnOrder(desk, phone)) await playTurn(page, page === phone ? tap : undefined);
  await expect(button(phone, /^Reserve/)).toHaveCount(2);

  const ways = new Map([
    [desk, [byMouse, byKeys, byDrag]],
    [phone, [byTouch]],
  ]);
  while (!(await heading(desk, 'Match over').isVisible())) {
    const [mover] = await inTurnOrder(desk, phone);
    const way = ways.get(mover).shift();
    if (way) {
      const taken = lines(mover).filter({ hasText: /^You take a \d for Guard/ });
      const before = await taken.count();
      await way(mover);
      await expect(taken).toHaveCount(before + 1);
      await settled(mover);
    } else await playTurn(mover, mover === phone ? tap : undefined);
    await expect(async () => {
      const told = await Promise.all([desk, phone, fan].map((page) => lines(page).count()));
      expect(new Set(told).size).toBe(1);
    }).toPass({ intervals: [20] });
  }
  expect([...ways.values()].flat()).toEqual([]);

  await expect(fan.getByRole('main').getByText(/wins the Duel, 2–[01]/)).toBeVisible();
  await audit(phone, button(phone, 'Review'));
  await button(fan, 'Step back').click();
  await dice(fan).first().click();
  await expect(fan.locator('[data-gist]').first()).toBeVisible();
  await button(fan, 'Result').click();

  await button(phone, 'Rematch').tap();
  await button(desk, 'Accept').click();
  for (const page of [desk, phone]) await button(page, 'Fight as Thief').click();
  for (const page of [desk, phone, fan]) {
    await expect(page.getByRole('region', { name: 'Draft' })).toBeVisible();
    await expect(page.getByText('Bouts won: 0–0')).toBeVisible();
  }
});
