import { button, expect, link, settled, test, tile } from './fixtures.ts';

const TROUBLES = {
  blocked: () => {
    for (const area of ['localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Access is denied.', 'SecurityError');
        },
      });
  },
  full: () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The quota has been exceeded.', 'QuotaExceededError');
    };
  },
  corrupt: () => {
    localStorage.setItem('lairlands', '{"state":');
    sessionStorage.setItem('lairlands-duties', '{"state":null,"version":0}');
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
      return key.startsWith('lairlands-dice-') ? 'null' : getItem.call(this, key);
    };
  },
  'of the wrong types': () => {
    const state = { heroName: 7, hero: 'bard', speed: {}, classic: 'yes' };
    localStorage.setItem('lairlands', JSON.stringify({ state, version: 0 }));
    sessionStorage.setItem('lairlands-duties', JSON.stringify({ state, version: 0 }));
  },
};

for (const [trouble, cause] of Object.entries(TROUBLES)) {
  test(`play goes on with storage that is ${trouble} @thorough`, async ({ visit }) => {
    const page = await visit('/healthz');
    await page.addInitScript(cause);
    await page.goto('/hunt');
    await page.getByLabel('Your hero’s name').fill('Ada');
    await button(page, 'Fight as Warrior').click();
    await expect(page.getByRole('region', { name: /^Ada, / })).toBeVisible();

    await link(page, 'Lairlands').click();
    await link(page, /Learn Conquest/).click();
    await button(page, /your Worker/).click();
    await button(page, 'Work by itself').click();
    await settled(page);
    await expect(tile(page, 'c4')).toHaveAccessibleName(/Ada/);
  });
}

test('a setting changed in one tab holds in the other, and is not overwritten by it @thorough', async ({
  visit,
}) => {
  const one = await visit();
  const other = await one.context().newPage();
  await other.goto('/hunt');
  await button(one, 'Options').click();
  await one.getByLabel('Sound').uncheck();
  await other.getByLabel('Classic').check();
  await button(other, 'Options').click();
  await expect(other.getByLabel('Sound')).not.toBeChecked();

  await one.goto('/hunt');
  await expect(one.getByLabel('Classic')).toBeChecked();
  await button(one, 'Options').click();
  await expect(one.getByLabel('Sound')).not.toBeChecked();
});

test('settings in the first release’s format load, and one bad value spoils no other', async ({ visit }) => {
  const page = await visit('/healthz');
  const state = { heroName: 'Ada', classic: true, size: 17, clock: 300, speed: 'warp' };
  await page.evaluate(
    (text) => localStorage.setItem('lairlands', text),
    JSON.stringify({ state, version: 0 }),
  );
  await page.goto('/conquest');
  await expect(page.getByRole('radio', { name: '17 × 17' })).toBeChecked();
  await expect(page.getByRole('radio', { name: '5 minutes' })).toBeChecked();
  await page.goto('/hunt');
  await expect(page.getByLabel('Your hero’s name')).toHaveValue('Ada');
  await button(page, 'Options').click();
  await expect(page.getByRole('radio', { name: 'Normal' })).toBeChecked();
});
