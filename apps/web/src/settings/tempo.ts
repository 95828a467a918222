import { usePreferences } from './preferences.ts';

export const SPEEDS = { normal: 1, fast: 0.45, off: 0 } as const;

export type Speed = keyof typeof SPEEDS;

let query: MediaQueryList | undefined;

/** Kept, since making one is slow and the tempo is asked for in every render. */
function reducedMotion(): MediaQueryList {
  query ??= matchMedia('(prefers-reduced-motion: reduce)');
  return query;
}

/** What every duration is multiplied by. */
export function tempo(): number {
  return reducedMotion().matches ? 0 : SPEEDS[usePreferences.getState().speed];
}

let styleSpeed = 1;

/** The same for what moves on the page, which a replay may hurry. */
export function styleTempo(): number {
  return tempo() / styleSpeed;
}

function apply(): void {
  document.documentElement.style.setProperty('--tempo', String(styleTempo()));
}

/** Gives the style sheets the same as `--tempo`. */
export function keepTempo(): void {
  apply();
  usePreferences.subscribe(apply);
  reducedMotion().addEventListener('change', apply);
}

/** Runs the page's animations `speed` times as fast. Returns the function that ends that. */
export function hurryStyles(speed: number): () => void {
  styleSpeed = speed;
  apply();
  return () => void hurryStyles(1);
}
