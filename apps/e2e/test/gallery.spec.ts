import { expect } from '@playwright/test';
import { nameOf, openFrame, test, WALKS } from './gallery.ts';
import { FAULTY_PAGES, SOUND_PAGES } from './madeUpPages.ts';

/** Regular expressions that choose some of the examples, and some of the screens. */
const { EXAMPLES = '', SCREENS = '' } = process.env;

/** These only make components, so nothing that they export is ever on screen. The audit leaves out `main.tsx`. */
const NO_COMPONENTS = ['app/lazyPage.tsx', 'ui/lazyComponent.tsx'];

test.use({ contextOptions: { reducedMotion: 'reduce' } });
// In one worker, so that the gallery is built once.
test.describe.configure({ mode: 'default' });

/** Hands `fault` every error of the page, and every request for the game's server. */
function watch(page, fault) {
  page.on('pageerror', (error) => fault(error.message));
  page.on('console', (message) => message.type() === 'error' && fault(message.text()));
  page.on('request', (request) => {
    if (/^\/(api|socket\.io)\//.test(new URL(request.url()).pathname)) fault(`asked for ${request.url()}`);
  });
}

test('the layout audit finds each kind of fault, and only faults', async ({ page, gallery }) => {
  test.skip(EXAMPLES !== '');
  const { frame, faultsOn } = await openFrame(page, `${gallery}frame.html`);
  for (const [html, ...expected] of [...FAULTY_PAGES, ...SOUND_PAGES.map((sound) => [sound])]) {
    await frame.evaluate((html) => {
      document.body.innerHTML = html;
      document.querySelector('dialog:not([open])')?.showModal();
    }, html);
    const faults = [];
    for (const font of [16, 24])
      faults.push(...(await faultsOn({ width: 320, height: 568, font, touch: true })));
    expect.soft([...new Set(faults)], html).toEqual(expected);
  }
});

test('the gallery’s index opens an example', async ({ page, gallery }) => {
  test.skip(EXAMPLES !== '');
  const faults = [];
  watch(page, (text) => faults.push(text));
  await page.goto(`${gallery}?size=phone`);
  await page.getByRole('link', { name: 'Unknown address' }).click();
  await expect(page.frameLocator('iframe').getByRole('heading', { name: 'Nothing here' })).toBeVisible();
  expect(faults).toEqual([]);
});

test('every example fits every screen, and every component is in one', async ({ page, gallery }, info) => {
  test.setTimeout(900_000);
  const faults = [];
  let example = 'loading';
  const fault = (text) => {
    faults.push(text);
    console.log(`${example}: ${text}`);
  };
  watch(page, fault);
  // Without these, React's development build does not describe every render and element to the browser's tools.
  await page.addInitScript('delete console.timeStamp; delete console.createTask');
  const { frame, turnTo, faultsOn, photograph } = await openFrame(page, `${gallery}frame.html?longest`);
  const audit = await frame.evaluateHandle("import('/audit.js')");
  await audit.evaluate(({ splitSheet }) => splitSheet());
  const ids = await audit.evaluate(({ IDS }) => IDS);
  expect(new Set(ids).size, 'each example has an address of its own').toBe(ids.length);
  const chosen = ids.filter((id) => id.match(EXAMPLES));
  const walks = WALKS.map((screens) => screens.filter((screen) => nameOf(screen).match(SCREENS)));
  expect(chosen.length * walks.flat().length, 'layouts to audit').toBeGreaterThan(0);

  async function auditOn(screens) {
    // An empty page changes screens for next to nothing, and the example is then laid out once for the first.
    await audit.evaluate(({ clear }) => clear());
    await turnTo(screens[0]);
    await audit.evaluate(({ visit }, id) => visit(id), example).catch(({ message }) => fault(message));
    const places = new Map();
    for (const screen of screens) {
      const found = new Set(await faultsOn(screen));
      if (EXAMPLES && [...found].some((text) => !places.has(text)))
        await photograph(`${info.project.outputDir}/${example}-${nameOf(screen)}.png`);
      for (const text of found) places.set(text, [...(places.get(text) ?? []), nameOf(screen)]);
    }
    for (const [text, names] of places) fault(`${text} (${names.join(' ')})`);
  }

  for (const screens of walks.filter(({ length }) => length > 0))
    for (example of chosen) await auditOn(screens);
  expect.soft(faults.length, 'faults, which are printed above').toBe(0);
  if (!EXAMPLES)
    expect(await audit.evaluate(({ unseenFiles }) => unseenFiles()), 'in no example').toEqual(NO_COMPONENTS);
});
