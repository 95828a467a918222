import { styleTempo } from '../../../../settings/tempo.ts';

const STEP_MS = 340;
const STEPS = 4;

/**
 * A `ref` that makes figures breathe and waves roll, by counting in `data-breath`. A breath moves two pixels, so
 * steps look as smooth as an animation, which would make a layer of every figure and halve the rate of a pan.
 */
export function breathe(figures: HTMLDivElement): () => void {
  let step = 0;
  const timer = setInterval(() => {
    if (styleTempo() > 0 && !document.hidden) figures.dataset.breath = String(++step % STEPS);
  }, STEP_MS);
  return () => clearInterval(timer);
}
