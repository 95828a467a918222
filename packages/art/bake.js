// Bakes the models into pictures/. With a regular expression, it bakes only the pictures whose names match.
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { findBrowser } from '@lairlands/chromium';
import { chromium } from '@playwright/test';
import { createServer } from 'vite';
import { writeContactSheet } from './contactSheet.js';

const ROOT = import.meta.dirname;
const PICTURES = join(ROOT, 'pictures');
const [only] = process.argv.slice(2);

const executablePath = findBrowser();
if (!executablePath) throw new Error('Baking needs Chromium. Install it, or set CHROMIUM to its path.');

const server = { host: '127.0.0.1', port: 0, watch: null, hmr: false };
const vite = await createServer({
  root: ROOT,
  logLevel: 'error',
  server,
  optimizeDeps: { include: ['three'] },
});
await vite.listen();
// Software rendering, so that no graphics card is needed.
const args = ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--no-proxy-server'];
const browser = await chromium.launch({ executablePath, args });
try {
  const page = await browser.newPage();
  await page.goto(vite.resolvedUrls.local[0]);
  const studio = await page.evaluateHandle("import('/src/studio/shots.ts')");
  const names = (await studio.evaluate(({ NAMES }) => NAMES)).filter((name) => name.match(only ?? ''));
  if (names.length === 0) throw new Error(`No picture's name matches ${only}.`);

  const baked = new Map();
  for (const name of names)
    baked.set(name, Buffer.from(await studio.evaluate(({ bake }, each) => bake(each), name), 'base64'));
  if (!only) await rm(PICTURES, { recursive: true, force: true });
  for (const [name, bytes] of baked) {
    const file = join(PICTURES, `${name}.webp`);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, bytes);
  }
  const sheet = join(ROOT, only ? 'proof.jpg' : 'contactSheet.jpg');
  await writeContactSheet(page, baked, sheet);
  const bytes = [...baked.values()].reduce((sum, each) => sum + each.length, 0);
  console.log(`Baked ${baked.size} pictures, ${Math.round(bytes / 1000)} KB. See them in ${sheet}`);
} finally {
  await browser.close();
  await vite.close();
}
