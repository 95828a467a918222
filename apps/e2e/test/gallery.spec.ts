import { createRequire } from 'node:module';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';

const CONFIG = new URL('../../web/gallery/vite.config.js', import.meta.url);

/** These only make components, so nothing that they export is ever on screen. The audit leaves out `main.tsx`. */
const NO_COMPONENTS = ['app/lazyPage.tsx', 'ui/lazyComponent.tsx'];

test.use({ viewport: { width: 360, height: 640 }, contextOptions: { reducedMotion: 'reduce' } });

async function startGallery() {
  const { createServer } = await import(pathToFileURL(createRequire(CONFIG).resolve('vite')).href);
  const server = { host: '127.0.0.1', port: 0, watch: null, hmr: false };
  // A cache of its own, so that a gallery which is open meanwhile keeps its dependencies.
  const cacheDir = '../node_modules/.vite-gallery-test';
  return (
    await createServer({ configFile: fileURLToPath(CONFIG), logLevel: 'error', cacheDir, server })
  ).listen();
}

test('the gallery shows every example and every component, with no server', async ({ page }) => {
  const vite = await startGallery();
  const [home] = vite.resolvedUrls.local;
  const faults = [];
  let example = 'loading';
  const fault = (text) => faults.push(`${example}: ${text}`);
  page.on('pageerror', (error) => fault(error.message));
  page.on('console', (message) => message.type() === 'error' && fault(message.text()));
  page.on('request', (request) => {
    if (/^\/(api|socket\.io)\//.test(new URL(request.url()).pathname)) fault(`asked for ${request.url()}`);
  });
  try {
    // Without it, React's development build does not describe every render to the profiler.
    await page.addInitScript('delete console.timeStamp');
    await page.goto(`${home}frame.html`);
    const audit = await page.evaluateHandle("import('/frame/audit.ts')");
    const ids = await audit.evaluate(({ IDS }) => IDS);
    expect(new Set(ids).size, 'each example has an address of its own').toBe(ids.length);
    for (example of ids) await audit.evaluate(({ visit }, id) => visit(id), example).catch(fault);
    expect(faults).toEqual([]);
    expect(await audit.evaluate(({ unseenFiles }) => unseenFiles()), 'in no example').toEqual(NO_COMPONENTS);

    example = 'the index';
    await page.setViewportSize({ width: 1280, height: 720 });
    await page.goto(`${home}?size=phone`);
    await page.getByRole('link', { name: 'Unknown address' }).click();
    await expect(page.frameLocator('iframe').getByRole('heading', { name: 'Nothing here' })).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await vite.close();
  }
});
