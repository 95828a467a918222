import { styleTempo } from '../../../../settings/tempo.ts';

const STEP_MS = 340;
const STEPS = 4;

/**
 * A `ref` that makes figures breathe and waves roll, by counting in `data-breath`. A breath moves two pixels, so
 * steps look as smooth as an animation, which would make a layer of every figure and halve the rate of a pan.
 */
export function breathe(figures: HTMLDivElement): () => void {
  let step = 0;
  let heldAt = -Infinity;
  // A step costs a frame, which a pan or a tap needs more.
  const holding = new AbortController();
  const hold = (): void => {
    heldAt = performance.now();
  };
  for (const type of ['scroll', 'pointerdown'])
    addEventListener(type, hold, { capture: true, passive: true, signal: holding.signal });
  const timer = setInterval(() => {
    if (styleTempo() > 0 && !document.hidden && performance.now() - heldAt > STEP_MS)
      figures.dataset.breath = String(++step % STEPS);
  }, STEP_MS);
  return () => {
    holding.abort();
    clearInterval(timer);
  };
}
