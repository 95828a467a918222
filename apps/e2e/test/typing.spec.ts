import { button, chronicle, expect, heading, pick, settled, test, tile } from './fixtures.ts';
import { beginDuel, confirm, inTurnOrder, invitedToConquest, invitedToDuel } from './pairs.ts';

const field = (page) => page.getByLabel('Say something');
const lines = (page) => page.getByRole('log', { name: 'Chat lines' });

/** A key as another layout sends it: `key` is what is printed on it, and `code` where it sits. */
async function pressOn(page, key, code) {
  const tab = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp']) await tab.send('Input.dispatchKeyEvent', { type, key, code });
}

test('a chat line is typed on through the start, the result and the rematch @thorough', async ({ visit }) => {
  const [ann, bob] = await invitedToConquest(visit);
  await pick(ann, 'Greeks', 'Warrior', 'Ada');
  await button(ann, /^Chat/).click();
  await ann.keyboard.type('good ');
  await pick(bob, 'Romans', 'Thief', 'Rex');
  await inTurnOrder(ann, bob);
  await ann.keyboard.type('eve');
  await confirm(bob, 'Resign');
  await expect(ann.getByRole('dialog', { name: 'Result' })).toBeVisible();
  await ann.keyboard.type('ning, ');
  await expect(field(ann)).toHaveValue('good evening, ');

  await button(ann, 'Rematch').click();
  await field(ann).press('End');
  await button(bob, 'Accept').click();
  await expect(button(ann, /^Ready/)).toBeVisible();
  await ann.keyboard.type('again\n');
  await expect(lines(ann)).toContainText('good evening, again');
});

test('a lair fight that opens leaves the focus with whoever types', async ({ visit }) => {
  const page = await visit('/learn');
  await tile(page, 'c4').click();
  // The guide has no chat, and is the one map with a lair in reach.
  await page.evaluate(() => document.body.appendChild(document.createElement('textarea')).focus());
  await page.keyboard.type('eee');
  await tile(page, 'c7').dispatchEvent('click');
  await expect(page.getByRole('region', { name: 'Lair fight' })).toBeVisible();
  await page.keyboard.type('1 z');
  await expect(page.locator('textarea')).toHaveValue('eee1 z');
  await expect(chronicle(page)).not.toContainText('Round 2');
});

test('chat keeps its keys, its draft, its place and what was read @thorough', async ({ visit }) => {
  const [ann, bob] = await beginDuel(...(await invitedToDuel(visit)));
  for (const page of [ann, bob]) await button(page, /^Chat/).click();
  const say = async (text) => {
    await field(bob).fill(text);
    await field(bob).press('Enter');
    await expect(lines(ann)).toContainText(text);
  };
  await say('a long line '.repeat(15).trim());
  await say('and one more '.repeat(14).trim());
  await lines(ann).press('Home');
  await expect(lines(ann)).toHaveJSProperty('scrollTop', 0);
  await say('news');
  await expect(lines(ann)).toHaveJSProperty('scrollTop', 0);

  await ann.keyboard.type('1');
  await button(ann, 'Send').click();
  await ann.keyboard.type('1 ');
  const tab = await ann.context().newCDPSession(ann);
  await tab.send('Input.imeSetComposition', { text: 'に', selectionStart: 1, selectionEnd: 1 });
  await ann.keyboard.press('Escape');
  await tab.send('Input.insertText', { text: '二' });
  await ann.keyboard.press('Escape');
  await expect(button(ann, /^Chat/)).toBeFocused();
  await ann.keyboard.press('Enter');
  await expect(field(ann)).toHaveValue('1 二');
  await expect(ann.locator('[data-offer][aria-pressed="true"], [data-offer="drafted"]')).toHaveCount(0);

  await ann.reload();
  await expect(button(ann, /^Chat/)).toHaveText('Chat');
  await field(bob).fill('unheard');
  await field(bob).press('Enter');
  await expect(button(ann, /^Chat/)).toHaveText('Chat1 unread');
});

test('typing whose field is taken away presses no shortcut @thorough', async ({ visit }) => {
  const page = await visit('/duel');
  await button(page, 'Squire').click();
  await page.clock.setFixedTime(Date.now());
  await page.getByLabel('Your hero’s name').press('R');
  // As when the guest's other device picks.
  await button(page, 'Fight as Warrior').dispatchEvent('click');
  await expect(heading(page, 'Your turn')).toBeVisible();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Tab');
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog')).toBeVisible();
});

test('shortcuts work on Russian and AZERTY keyboards, and follow the letters on Dvorak @thorough', async ({
  visit,
}) => {
  const page = await visit('/learn');
  const threats = button(page, 'Threats');
  await expect(threats).toBeVisible();
  await pressOn(page, 'е', 'KeyT');
  await expect(threats).toHaveAttribute('aria-pressed', 'true');
  await pressOn(page, 't', 'KeyK');
  await pressOn(page, 'y', 'KeyT');
  await expect(threats).toHaveAttribute('aria-pressed', 'false');

  await tile(page, 'c4').click();
  await tile(page, 'c7').click();
  const die = page.getByRole('group', { name: 'Dice' }).getByRole('button').first();
  const face = (await die.getByRole('img').getAttribute('aria-label')).at(-1);
  await settled(page);
  await pressOn(page, '&é"\'(-'[face - 1], `Digit${face}`);
  await expect(die).toHaveAttribute('aria-pressed', 'true');
});
