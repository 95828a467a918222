import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { test as base } from '@playwright/test';
import { THOROUGH } from '../../../scripts/thorough.js';

const CONFIG = fileURLToPath(new URL('../../web/gallery/vite.config.js', import.meta.url));
const { resolve } = createRequire(CONFIG);

const TOUCHED = [
  [320, 568],
  [390, 664],
  [640, 360],
  [844, 390],
  [768, 1024],
];
const DESKTOP = [1280, 720];
/** On these the page enlarges its text by itself, beyond any default font. */
const HUGE = [
  [3840, 2160],
  [2160, 3840],
];

const screensOf = (sizes, font, touch) => sizes.map(([width, height]) => ({ width, height, font, touch }));

/**
 * The screens with a mouse, and then those with a finger, as the browser cannot go back. In each the usual font
 * comes first, since the large one is compared with it.
 */
const ALL_WALKS = [
  [...screensOf([...HUGE, DESKTOP], 16, false), ...screensOf([DESKTOP], 24, false)],
  [...screensOf(TOUCHED, 16, true), ...screensOf(TOUCHED.toReversed(), 24, true)],
];

/** The usual and the narrowest screen, on which most faults show. */
const SHORT_WALK = [...screensOf([DESKTOP, [320, 568]], 16, true), ...screensOf([[320, 568]], 24, true)];

export const WALKS = THOROUGH || process.env.EXAMPLES || process.env.SCREENS ? ALL_WALKS : [SHORT_WALK];

export const nameOf = ({ width, height, font }) => `${width}x${height}${font === 16 ? '' : `@${font}`}`;

export const test = base.extend({
  /** The address of a build of the gallery. It has React's development build, for its warnings. */
  gallery: [
    async ({ browserName: _ }, use) => {
      const outDir = await mkdtemp(join(tmpdir(), 'lairlands-gallery-'));
      const vite = join(dirname(resolve('vite/package.json')), 'bin/vite.js');
      await promisify(execFile)(process.execPath, [vite, 'build', '-c', CONFIG, '--outDir', outDir], {
        cwd: dirname(CONFIG),
        env: { ...process.env, NODE_ENV: 'development' },
      });
      const { preview } = await import(pathToFileURL(resolve('vite')).href);
      const server = await preview({
        configFile: false,
        appType: 'mpa',
        build: { outDir },
        preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'max-age=3600' } },
      });
      await use(server.resolvedUrls.local[0]);
      await server.close();
      await rm(outDir, { recursive: true });
    },
    { scope: 'worker', timeout: 240_000 },
  ],
});

/** Opens an address in a frame that is laid out at any size but never painted, which would cost more. */
export async function openFrame(page, address) {
  const host = new URL('/host', address).href;
  const body = `<!doctype html><body style="margin: 0; overflow: hidden">
    <iframe src="${address}" style="display: block; border: 0; visibility: hidden"></iframe>`;
  await page.route(host, (route) => route.fulfill({ contentType: 'text/html', body }), { times: 1 });
  await page.goto(host);
  const [frame] = page.mainFrame().childFrames();
  const layout = await frame.evaluateHandle("import('/layout.js')");
  const browser = await page.context().newCDPSession(page);
  let last = {};

  async function emulate(screen) {
    const { font, touch } = screen;
    if (touch && !last.touch) await browser.send('Emulation.setTouchEmulationEnabled', { enabled: true });
    if (font !== last.font) await browser.send('Page.setFontSizes', { fontSizes: { standard: font } });
    last = screen;
  }

  async function turnTo(screen) {
    await emulate(screen);
    await layout.evaluate(({ resize }, screen) => resize(screen), screen);
  }

  async function faultsOn(screen) {
    await emulate(screen);
    return layout.evaluate(({ faultsOn }, screen) => faultsOn(screen), screen);
  }

  async function photograph(path) {
    const iframe = page.locator('iframe');
    const usual = page.viewportSize();
    await page.setViewportSize({ width: last.width, height: last.height });
    await iframe.screenshot({ path, style: 'iframe { visibility: visible !important }' });
    await page.setViewportSize(usual);
    last = {};
  }

  return { frame, turnTo, faultsOn, photograph };
}
