import { button, expect, settled, test, tile } from './fixtures.ts';

/** As Chrome does: each text node, new ones too, gives way to `<font>` elements. The language is capitals. */
function translate() {
  const sweep = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest('font, svg, [translate=no]')) continue;
      const font = document.createElement('font');
      font.appendChild(document.createElement('font')).textContent = text.data.toUpperCase();
      text.replaceWith(font);
    }
  };
  sweep();
  new MutationObserver(sweep).observe(document.body, { subtree: true, childList: true, characterData: true });
}

const wordsOf = async (page) => (await page.locator('[data-table]').textContent()).toUpperCase();

test('a translated Hunt shows at each turn what a fresh page shows @thorough', async ({ visit }) => {
  const page = await visit('/hunt');
  await page.evaluate(translate);
  await button(page, 'Fight as Warrior').click();
  await settled(page);
  const fresh = await page.context().newPage();
  await fresh.goto(page.url());
  await settled(fresh);
  for (let turns = 0; turns < 3 && (await button(page, /^Attack/i).isVisible()); turns++) {
    await button(page, /^Attack/i).click();
    await settled(page);
    await expect(async () => expect(await wordsOf(page)).toBe(await wordsOf(fresh))).toPass({
      timeout: 10_000,
    });
  }
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^HUNT · ROUND \d+$/);
});

test('a translated Conquest goes on when words come and go', async ({ visit }) => {
  const page = await visit('/learn');
  await tile(page, 'c4').click();
  await page.evaluate(translate);
  await tile(page, 'd4').click();
  await button(page, 'End turn').click();
  await expect(button(page, 'End turn')).toContainText(/^END TURN\? \d UNITS HAVE NO ORDERS/);
  await button(page, 'End turn').click();
  await expect(page.getByRole('banner')).toContainText('ROUND 2 OF');
  await expect(button(page, 'End turn')).toHaveText('END TURNE');
});
