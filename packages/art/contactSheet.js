/** How high the pictures of each folder are shown. */
const HEIGHTS = {
  portraits: 96,
  pieces: 128,
  figures: 224,
  props: 224,
  fighters: 144,
  scenery: 136,
  backdrops: 360,
};

const WIDTH = 2380;
/** Chromium garbles a taller screenshot. */
const TALLEST = 8192;

const STYLE = `
  body { margin: 16px; background: #2b2d47; color: #ece6d8; font: 12px sans-serif }
  section { display: flex; flex-wrap: wrap; gap: 4px; margin-bottom: 16px }
  figure { margin: 0; text-align: center }
  img { display: block }
  .scenery img, .pieces img { background: #8cc657 }`;

/** Lays `pictures`, by name, out on one page, and saves a picture of that. */
export async function writeContactSheet(page, pictures, path) {
  const sections = Object.entries(HEIGHTS).map(([folder, height]) => {
    const figures = [...pictures]
      .filter(([name]) => name.startsWith(`${folder}/`))
      .map(
        ([name, bytes]) =>
          `<figure><img height="${height}" src="data:image/webp;base64,${bytes.toString('base64')}">${name.slice(folder.length + 1)}</figure>`,
      );
    return `<section class="${folder}">${figures.join('')}</section>`;
  });
  await page.setViewportSize({ width: WIDTH, height: 100 });
  await page.setContent(`<style>${STYLE}</style>${sections.join('')}`);
  const height = await page.evaluate('document.documentElement.scrollHeight');
  if (height > TALLEST)
    throw new Error(
      `The sheet would be ${height} px high, over ${TALLEST}. Lower HEIGHTS in contactSheet.js.`,
    );
  await page.screenshot({ path, fullPage: true, type: 'jpeg', quality: 80 });
}
