import { buriedMaps, coveredThings } from './covered.ts';
import { cutTexts } from './cut.ts';
import { stuntedTexts } from './growth.ts';
import { sidewaysScrolls } from './scrolling.ts';
import { shownElements } from './shown.ts';

/** A screen, and the settings that the test has given the browser. */
export interface Screen {
  readonly width: number;
  readonly height: number;
  readonly font: number;
  readonly touch: boolean;
}

/** Resolves after a frame, in which the page's resize observers have run. */
function nextFrame(): Promise<unknown> {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

async function settle(): Promise<void> {
  await nextFrame();
  const loading = [...document.images].filter((image) => !image.complete && image.loading !== 'lazy');
  await Promise.allSettled([document.fonts.ready, ...loading.map((image) => image.decode())]);
  for (const animation of document.getAnimations())
    if (Number.isFinite(animation.effect?.getComputedTiming().endTime)) animation.finish();
}

/** Resizes the frame that this page is in. */
export function resize({ width, height }: Pick<Screen, 'width' | 'height'>): void {
  Object.assign(frameElement ?? {}, { width, height });
}

/** Resizes the frame, and says what is wrong with the page's layout there. */
export async function faultsOn({ width, height, font, touch }: Screen): Promise<string[]> {
  resize({ width, height });
  await settle();
  const asked = `(${(width - 1) / font}em < width < ${(width + 1) / font}em) and (height: ${height}px) and (pointer: ${touch ? 'coarse' : 'fine'})`;
  if (!matchMedia(asked).matches) throw new Error(`The browser did not take ${asked}.`);
  const shown = shownElements();
  return [
    ...sidewaysScrolls(shown),
    ...coveredThings(shown),
    ...buriedMaps(shown),
    ...cutTexts(shown),
    ...stuntedTexts(shown, font),
  ];
}
