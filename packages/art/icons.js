// Draws the icons of the installed game, from the dragon's picture and the favicon.
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { findBrowser } from '@lairlands/chromium';
import { chromium } from '@playwright/test';

const PUBLIC = new URL('../../apps/web/public/', import.meta.url);

/** `corner` and `figure` are shares of the side. A launcher may cut a maskable icon to its middle four fifths. */
const ICONS = {
  192: { side: 192, corner: 0.22, figure: 0.92 },
  512: { side: 512, corner: 0.22, figure: 0.92 },
  maskable: { side: 512, corner: 0, figure: 0.68 },
  apple: { side: 180, corner: 0, figure: 0.88 },
};

/** Runs in the page. */
async function drawIcon({ source, side, corner, figure }) {
  const picture = Object.assign(new Image(), { src: source });
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: side, height: side });
  const pen = canvas.getContext('2d');
  pen.roundRect(0, 0, side, side, side * corner);
  pen.clip();
  // Flat rings, since a gradient would double the file.
  for (const [radius, colour] of [
    [2, '#211c3a'],
    [0.6, '#3b2f5e'],
    [0.5, '#e0a133'],
    [0.47, '#f7cf68'],
  ]) {
    pen.beginPath();
    pen.arc(side / 2, side / 2, side * figure * radius, 0, 2 * Math.PI);
    pen.fillStyle = colour;
    pen.fill();
  }
  const width = side * figure;
  pen.imageSmoothingQuality = 'high';
  pen.drawImage(picture, (side - width) / 2, (side - width) / 2 - width * 0.01, width, width);
  return canvas.toDataURL();
}

/** Runs in the page. Android shows only a badge's outline, so the favicon's dark parts become holes. */
async function drawBadge(source) {
  const picture = Object.assign(new Image(), { src: source });
  await picture.decode();
  const canvas = Object.assign(document.createElement('canvas'), { width: 96, height: 96 });
  const pen = canvas.getContext('2d');
  pen.drawImage(picture, 0, 0, 96, 96);
  const pixels = pen.getImageData(0, 0, 96, 96);
  for (let at = 0; at < pixels.data.length; at += 4)
    pixels.data.set([255, 255, 255, (pixels.data[at] - 40) * 1.4], at);
  pen.putImageData(pixels, 0, 0);
  return canvas.toDataURL();
}

async function dataUrl(file, type) {
  return `data:${type};base64,${await readFile(file, 'base64')}`;
}

function save(name, url) {
  return writeFile(new URL(`icons/${name}.png`, PUBLIC), url.split(',')[1], 'base64');
}

const executablePath = findBrowser();
if (!executablePath) throw new Error('Drawing needs Chromium. Install it, or set CHROMIUM to its path.');
const browser = await chromium.launch({ executablePath });
try {
  const page = await browser.newPage();
  await mkdir(new URL('icons', PUBLIC), { recursive: true });
  const source = await dataUrl(
    new URL('pictures/figures/dragon-monster.webp', import.meta.url),
    'image/webp',
  );
  for (const [name, icon] of Object.entries(ICONS))
    await save(name, await page.evaluate(drawIcon, { source, ...icon }));
  const favicon = await dataUrl(new URL('favicon.svg', PUBLIC), 'image/svg+xml');
  await save('badge', await page.evaluate(drawBadge, favicon));
} finally {
  await browser.close();
}
