// Records docs/conquest.gif from two bots playing on the built server: pnpm record
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findBrowser } from '@lairlands/chromium';
import { chromium } from '@playwright/test';
import gifenc from 'gifenc';
import { PNG } from 'pngjs';

const FIRST_ROUND = 7;
const SECONDS = 14;
const UNCHANGED = 255;

const dataDir = mkdtempSync(join(tmpdir(), 'lairlands-'));
const server = spawn(process.execPath, ['../server/dist/lairlands.js'], {
  env: { PORT: '0', DATA_DIR: dataDir },
});
const browser = await chromium.launch({ executablePath: findBrowser() });
try {
  const [welcome] = await once(server.stdout, 'data');
  const page = await browser.newPage({ viewport: { width: 1180, height: 700 } });
  await page.goto(String(welcome).match(/http:\S+/)[0]);
  await page.getByRole('button', { name: 'Watch two bots' }).click();
  await page.getByText(`Round ${FIRST_ROUND} of`).waitFor({ timeout: 300_000 });

  const shots = [];
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; )
    shots.push({ png: await page.screenshot(), at: Date.now() });
  writeFileSync('../../docs/conquest.gif', encode(shots));
} finally {
  await browser.close();
  server.kill();
  await once(server, 'exit');
  rmSync(dataDir, { recursive: true });
}

/** Each frame holds only the pixels that changed, which keeps the file small. */
function encode(shots) {
  const gif = gifenc.GIFEncoder();
  const images = shots.map(({ png }) => PNG.sync.read(png));
  const samples = images.filter((_, index) => index % 20 === 0).map(({ data }) => data);
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
  let last = [];
  images.forEach(({ data, width, height }, index) => {
    const pixels = gifenc.applyPalette(new Uint8Array(data), palette);
    const changed = pixels.map((colour, at) => (colour === last[at] ? UNCHANGED : colour));
    const delay = index + 1 < shots.length ? shots[index + 1].at - shots[index].at : 1500;
    gif.writeFrame(changed, width, height, {
      palette: index === 0 ? palette : undefined,
      delay,
      transparent: index > 0,
      transparentIndex: UNCHANGED,
      dispose: 1,
    });
    last = pixels;
  });
  gif.finish();
  return gif.bytes();
}
