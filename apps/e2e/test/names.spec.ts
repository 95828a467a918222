import { button, chronicle, expect, link, test } from './fixtures.ts';
import { beginBout, invitedToDuel } from './pairs.ts';

const marksIn = (place) => place.locator('.PlayerName_seatMark');

function named(visit, name) {
  return async (address) => {
    const page = await visit('/me');
    await page.getByLabel('Your name').fill(name);
    await button(page, 'Save').click();
    await expect(page.getByText(`You play as ${name}`)).toBeVisible();
    await page.goto(address);
    return page;
  };
}

test('two guests who are both called You are told apart on the stage and in chat @thorough', async ({
  visit,
}) => {
  const [blue, red] = await invitedToDuel(named(visit, 'You'));
  await red.getByLabel('Your hero’s name').fill('You');
  await beginBout(blue, red);
  await expect(marksIn(blue.getByRole('main'))).toHaveText(['Blue', 'you', 'Red']);
  await expect(chronicle(blue)).toContainText('You (red)');

  await button(red, /^Chat/).click();
  await red.keyboard.type('I resign\n');
  await expect(blue.getByText('You (red): I resign')).toBeVisible();
  await button(blue, /^Chat/).click();
  await expect(marksIn(blue.getByRole('log', { name: 'Chat lines' }))).toHaveText(['Red']);
  await expect(marksIn(red.getByRole('log', { name: 'Chat lines' }))).toHaveText(['Red', 'you']);
});

test('a guest called Warlord is told from the bot, in the lobby and at the table @thorough', async ({
  visit,
}) => {
  const page = await named(visit, 'Warlord')('/computer');
  await page.getByRole('radio', { name: 'Warlord' }).check();
  await button(page, 'Start the match').click();
  await expect(marksIn(page.getByRole('main'))).toHaveText(['Red', 'bot']);
  await button(page, 'Ready').click();
  await expect(marksIn(page.getByRole('banner'))).toHaveText(['you', 'bot']);
  const fan = await visit();
  await expect(marksIn(link(fan, /Warlord.*Watch/))).toHaveText(['Blue', 'Red', 'bot']);
});
