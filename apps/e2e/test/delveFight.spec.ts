import { audit, button, chronicle, expect, settled, test } from './fixtures.ts';

// Nothing here depends on the roll: Guard takes any die, and a Paladin can aim any.
const dice = (page) => page.getByRole('group', { name: 'Dice' }).getByRole('button');
const card = (page, title) =>
  page.getByRole('group', { name: 'Actions' }).getByRole('button', { name: title });
const hero = (page) => page.getByRole('region', { name: 'Hero' });
const guard = (page) => hero(page).getByRole('button', { name: /^Guard \d/ });
const faceOf = async (die) => (await die.getByRole('img').getAttribute('aria-label')).at(-1);

async function firstFight(visit, options) {
  const page = await visit('/delve', options);
  await page.getByRole('radio', { name: 'Gentle' }).check();
  await button(page, 'Delve as Paladin').click();
  await button(page, /^Enter: Fight/)
    .first()
    .click();
  await expect(dice(page).first()).toBeVisible();
  await settled(page);
  return page;
}

test('a fight is played by mouse, drag and keys, keeps what it foretold, and survives a reload', async ({
  visit,
}) => {
  const page = await firstFight(visit);
  const rolled = await dice(page).count();
  await expect(page.getByText('Take one.')).toBeVisible();

  await dice(page).first().click();
  const [, foretold] = (await card(page, /^Guard/).innerText()).match(/(\d+)\s+Guard/);
  await audit(page);
  await card(page, /^Guard/).click();
  await expect(guard(page)).toHaveAccessibleName(`Guard ${foretold}`);
  await expect(chronicle(page)).toContainText(`You gain ${foretold} Guard.`);
  await button(page, 'No more prompts').click();

  await settled(page);
  await page.reload();
  await expect(dice(page)).toHaveCount(rolled - 1);
  await expect(button(page, 'No more prompts')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(guard(page)).toBeHidden();

  await dice(page).first().dragTo(button(page, 'Put the die on Guard'));
  await expect(guard(page)).toHaveAccessibleName(`Guard ${foretold}`);
  await page.keyboard.press('z');
  await expect(dice(page)).toHaveCount(rolled);

  await page.keyboard.press('s');
  await page.keyboard.press(await faceOf(dice(page).first()));
  await expect(guard(page)).toHaveAccessibleName(`Guard ${foretold}`);

  await button(page, /^Hint/).click();
  await expect(page.getByRole('dialog')).toContainText('daily board');
  await button(page, 'Take the hint').click();
  await expect(page.getByText(/^Hint: /)).toBeVisible();
  await expect(page.locator('[data-advised]').first()).toBeVisible();

  const health = async () =>
    Number(
      (
        await hero(page)
          .getByText(/\d+ \/ \d+/)
          .innerText()
      ).split(' ')[0],
    );
  const before = await health();
  const [cost] = (await button(page, /^End round/).innerText()).match(/\d+/) ?? [0];
  await page.keyboard.press('e');
  await expect(page.getByText('End the round anyway?')).toBeVisible();
  await page.keyboard.press('e');
  await expect(button(page, 'Round 2')).toBeVisible();
  expect(await health()).toBe(before - Number(cost));
});

test('on a phone all controls show, a tap explains, and a finger drags a die to a monster', async ({
  visit,
}) => {
  const page = await firstFight(visit, {
    viewport: { width: 360, height: 640 },
    hasTouch: true,
    isMobile: true,
  });
  for (const control of await page.getByRole('main').getByRole('button').all())
    await expect(control).toBeInViewport({ ratio: 1 });

  await page.locator('[data-intent]').first().tap();
  await expect(page.getByRole('tooltip').locator('[aria-current]')).toContainText('Now');
  await audit(page);

  await dice(page).first().tap();
  await expect(page.getByRole('tooltip')).toBeHidden();
  await card(page, /^Guard/).tap();
  await expect(guard(page)).toBeVisible();

  const finger = await page.context().newCDPSession(page);
  const touch = async (type, control?) => {
    const box = await control?.boundingBox();
    const touchPoints = box ? [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }] : [];
    await finger.send('Input.dispatchTouchEvent', { type, touchPoints });
  };
  await touch('touchStart', dice(page).first());
  await touch('touchMove', button(page, /^Aim at/).first());
  const preview = page.getByText(/\d+ → \d+/).last();
  await expect(preview).toBeVisible();
  const [, left] = (await preview.innerText()).match(/→ (\d+)/);
  await touch('touchEnd');
  await expect(chronicle(page)).toContainText(new RegExp(`You hit .*\\b${left} left`));
});
