import { describe, textsOf } from './shown.ts';

/** The size of each element's text under the usual default font, by the size of the screen. */
const usualSizes = new WeakMap<Element, Map<string, number>>();

const USUAL_PX = 16;

/**
 * Under the usual default font it notes the size of each text. Under a larger one it names those that have not
 * grown since, unless they were as large as that font already.
 */
export function stuntedTexts(shown: readonly Element[], defaultFont: number): string[] {
  const screen = `${innerWidth}×${innerHeight}`;
  return shown.flatMap((element) => {
    if (textsOf(element).length === 0) return [];
    const size = parseFloat(getComputedStyle(element).fontSize);
    const usual = usualSizes.get(element) ?? new Map<string, number>();
    if (defaultFont === USUAL_PX) usualSizes.set(element, usual.set(screen, size));
    const stunted = defaultFont > USUAL_PX && size < defaultFont && size <= (usual.get(screen) ?? 0);
    return stunted ? [`the text of ${describe(element)} does not grow with the default font`] : [];
  });
}
