import { gzipSync } from 'node:zlib';
import {
  audit,
  button,
  createConquest,
  endTurn,
  expect,
  heading,
  link,
  pick,
  settled,
  test,
  tile,
} from './fixtures.ts';

test('axe finds nothing on the home page, the rules, the options, a dead end or any screen of a Hunt', async ({
  visit,
}) => {
  const page = await visit('/rules');
  await audit(page, heading(page, 'The rules'));
  await page.goto('/m/NOSUCH');
  await audit(page, heading(page, 'No such match'));
  await page.goto('/computer');
  await page.getByLabel('Fog of war').check();
  await audit(page, heading(page, 'Play the computer'));
  await button(page, 'Options').click();
  await audit(page, page.getByRole('dialog'));
  await page.goto('/hunt');
  await audit(page, button(page, 'Fight as Warrior'));
  await button(page, 'Fight as Warrior').click();
  await audit(page, button(page, /^Attack/));
  const home = await visit();
  await audit(home, link(home, /Hunt Round 1/));
  while (!(await button(page, 'Play again').isVisible())) {
    await button(page, /^Attack/).click();
    await settled(page);
  }
  await audit(page, button(page, 'Play again'));
});

test('axe finds nothing on any screen of a Conquest @thorough', async ({ visit }) => {
  const host = await visit();
  const invite = await createConquest(host);
  await audit(host, heading(host, 'Waiting for your friend'));
  const friend = await visit(invite);
  await audit(friend, button(friend, 'Take the seat'));
  await button(friend, 'Take the seat').click();
  await audit(friend, button(friend, 'Ready'));
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Romans', 'Thief', 'Rex');
  await tile(friend, 'i9').click();
  await audit(friend, friend.getByRole('grid'));
  await button(host, 'Menu').click();
  await audit(host, host.getByRole('dialog', { name: 'Menu' }));
  await button(host, 'Resign').click();
  await audit(host, host.getByRole('dialog'));
  await host.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
  await audit(friend, friend.getByRole('dialog', { name: 'Result' }));

  await host.goto('/learn');
  await tile(host, 'c4').click();
  await tile(host, 'c3').click();
  await audit(host, host.getByRole('region', { name: 'Recruit' }));
  await tile(host, 'c4').click();
  await tile(host, 'c7').click();
  await audit(host, host.getByRole('region', { name: 'Lair fight' }));
});

test('the home page loads at most 140 KB of gzipped script, and nothing from another host', async ({
  visit,
  server,
}) => {
  const page = await visit('/healthz');
  const [origins, scripts] = [new Set(), []];
  page.on('request', (request) => origins.add(new URL(request.url()).origin));
  page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.body()),
  );
  await page.goto('/');
  await expect(page.getByText('is playing in public')).toBeVisible();
  // Whatever it fetches by itself a moment later counts too.
  await page.waitForTimeout(2000);
  const bytes = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect([...origins]).toEqual([server.url]);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThanOrEqual(140_000);
});

test('on the 17×17 map an own move shows before its answer, redraws only what changed, and can be seen again @thorough', async ({
  visit,
  server,
}) => {
  const host = await visit();
  const friend = await visit(await createConquest(host, '17 × 17'));
  await button(friend, 'Take the seat').click();
  await pick(host, 'Greeks', 'Warrior', 'Ada');
  await pick(friend, 'Romans', 'Thief', 'Rex');
  await expect(heading(host, /turn$/)).toBeVisible();
  if (!(await heading(host, 'Your turn').isVisible())) await endTurn(friend);
  await expect(host).toHaveTitle(/Your turn/);
  await expect(heading(friend, 'Blue’s turn')).toBeVisible();

  const changes = await friend.locator('[data-pans]').evaluateHandle((board) => {
    const touched = new Set();
    const note = (records) => records.map(({ target }) => touched.add(target));
    new MutationObserver(note).observe(board, {
      subtree: true,
      childList: true,
      attributes: true,
      characterData: true,
    });
    return touched;
  });
  await tile(host, 'b3').click();
  await server.kill();
  await tile(host, 'b2').click();
  await expect(tile(host, 'b2')).toHaveAccessibleName(/your Worker/);
  await server.restart();
  await expect(tile(friend, 'b2')).toHaveAccessibleName(/blue’s Worker/);
  await settled(host);

  await changes.evaluate((touched) => touched.clear());
  await tile(host, 'd3').click();
  await tile(host, 'd2').click();
  await expect(tile(friend, 'd2')).toHaveAccessibleName(/blue’s Settler/);
  // A piece is a figure, and its badges after it. Whatever changes in them counts as that piece.
  const redrawn = await changes.evaluate((touched) => {
    const pieceOf = (node) => node.closest('.Piece_piece') ?? node.closest('.Piece_badges')?.previousSibling;
    const things = new Set([...touched].map((node) => pieceOf(node) ?? node));
    return [...things].map((node) => node.dataset.tile ?? node.classList[0]).sort();
  });
  // The Settler and its tiles. A unit on d4 may have stood aside only for it, and its head has d3 to reach into.
  expect(redrawn.join()).toMatch(/^(Piece_piece,){1,2}d2,d3(,d4)?$/);

  await endTurn(host);
  await button(friend, 'Their last turn').click();
  await expect(
    friend.getByRole('status').filter({ hasText: 'Blue’s Settler moves from d3 to d2.' }),
  ).toBeVisible();
});
