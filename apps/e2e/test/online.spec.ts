import {
  audit,
  button,
  chronicle,
  createConquest,
  endTurn,
  expect,
  heading,
  link,
  pick,
  settled,
  test,
} from './fixtures.ts';
import { confirm } from './pairs.ts';

async function begin(one, other) {
  await pick(one, 'Greeks', 'Warrior', 'Ada');
  await pick(other, 'Romans', 'Thief', 'Rex');
  await expect(heading(one, / turn$/)).toBeVisible();
  await expect(heading(other, / turn$/)).toBeVisible();
  return (await heading(one, 'Your turn').isVisible()) ? [one, other] : [other, one];
}

async function say(page, text) {
  await page.getByLabel('Say something').fill(text);
  await button(page, 'Send').click();
}

const lines = (page) => page.getByRole('log', { name: 'Chat lines' });

test('strangers meet by quick match, chat, and take a spectator into the rematch @thorough', async ({
  visit,
}) => {
  const [ann, bob, fan] = [await visit('/me'), await visit(), await visit()];
  await ann.getByLabel('Your name').fill('<b>Zoë</b> 🐉');
  await button(ann, 'Save').click();
  await expect(heading(ann, '<b>Zoë</b> 🐉')).toBeVisible();
  await link(ann, 'Lairlands').click();
  for (const page of [ann, bob]) await link(page, 'Quick match').first().click();
  const [first, second] = await begin(ann, bob);
  await link(fan, /<b>Zoë<\/b> 🐉/).click();

  for (const page of [ann, bob, fan]) await button(page, /^Chat/).click();
  await say(fan, 'a secret');
  await say(ann, '<img src=x> hello');
  await say(ann, '<img src=x> hello');
  await expect(lines(bob).getByText('<img src=x> hello')).toHaveCount(2);
  await expect(lines(bob)).not.toContainText('a secret');
  await audit(bob);
  await button(bob, 'Mute').click();
  await expect(lines(bob)).not.toContainText('hello');

  for (const page of [ann, bob]) await button(page, 'Close').click();
  await confirm(first, 'Resign');
  await button(first, 'Rematch').click();
  await button(second, 'Accept').click();
  expect((await begin(ann, bob))[0]).toBe(second);
  await expect(heading(fan, /’s turn/)).toBeVisible();
  expect(new URL(fan.url()).pathname).toBe(new URL(ann.url()).pathname);

  await second.goto('/me');
  await expect(link(second, /Conquest.*Won/)).toBeVisible();
  await button(second, 'Make a secret link').click();
  const phone = await visit(await second.getByRole('textbox', { name: 'Secret link' }).inputValue());
  await audit(second);
  await button(phone, 'Bring them here').click();
  await expect(link(phone, /Conquest.*Won/)).toBeVisible();
});

test('a host who has wandered off is called back when the invite is taken @thorough', async ({ visit }) => {
  const host = await visit();
  const friend = await visit(await createConquest(host));
  await host.goto('/rules');
  await button(friend, 'Take the seat').click();
  await link(host, /is waiting in your Conquest/).click();
  await expect(button(host, /^Ready/)).toBeVisible();
});

test('a quick match offers a bot after 15 seconds @thorough', async ({ visit }) => {
  const page = await visit();
  await page.clock.install();
  await link(page, 'Quick match').first().click();
  await expect(heading(page, 'Looking for a rival')).toBeVisible();
  await expect(button(page, /bot$/)).toBeHidden();
  await page.clock.fastForward(15_000);
  await button(page, /bot$/).click();
  await expect(button(page, /^Ready/)).toBeVisible();
});

test('the clock is right on a device whose date is wrong, and a closed tab shows as away @thorough', async ({
  visit,
}) => {
  const host = await visit();
  const friend = await visit();
  await friend.clock.setFixedTime(new Date('2011-01-01'));
  await friend.goto(await createConquest(host, '5 minutes'));
  await button(friend, 'Take the seat').click();
  await begin(host, friend);
  await expect(friend.getByRole('timer', { name: 'Time left' })).toHaveText(/^4:[3-5]\d$/);
  await host.close();
  await expect(friend.getByText(/is away. You can claim the win in [12]:\d\d/)).toBeVisible();
});

test('a tab that was frozen until the server dropped it resumes without a reload @thorough', async ({
  visit,
  server,
}) => {
  const host = await visit();
  const friend = await visit(await createConquest(host));
  await button(friend, 'Take the seat').click();
  const [first, second] = await begin(host, friend);
  await second.evaluate(() => Object.assign(window, { sameDocument: true }));
  const tab = await second.context().newCDPSession(second);
  await tab.send('Debugger.enable');
  await tab.send('Debugger.pause');
  // A restart ends the frozen tab's socket, as a ping timeout would after 45 seconds.
  await server.restart();
  await endTurn(first);
  await tab.send('Debugger.disable');

  await expect(heading(second, 'Your turn')).toBeVisible();
  await expect(second.getByRole('timer', { name: 'Time left' })).toHaveText(/^(2:00|1:\d\d)$/);
  await endTurn(second);
  await expect(chronicle(first)).toContainText('Round 2');
  expect(await second.evaluate(() => window.sameDocument)).toBe(true);
});

test('a tab from an older build reloads once and keeps its seat @thorough', async ({ visit }) => {
  const page = await visit('/hunt');
  await button(page, 'Fight as Warrior').click();
  await settled(page);
  let loads = 0;
  await page.route('**/socket.io/**', (route) => {
    const postData = route.request().postData() ?? undefined;
    return route.continue({
      postData: loads === 1 ? postData?.replace('"protocol":1', '"protocol":0') : postData,
    });
  });
  page.on('request', (request) => request.isNavigationRequest() && loads++);
  await page.reload({ waitUntil: 'commit' });
  await expect(button(page, /^Attack/)).toBeEnabled();
  expect(loads).toBe(2);
});
