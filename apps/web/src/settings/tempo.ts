import { usePreferences } from './preferences.ts';

export const SPEEDS = { normal: 1, fast: 0.45, off: 0 } as const;

export type Speed = keyof typeof SPEEDS;

const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';

/** What every duration is multiplied by. */
export function tempo(): number {
  return matchMedia(REDUCED_MOTION).matches ? 0 : SPEEDS[usePreferences.getState().speed];
}

/** Gives the style sheets the same as `--tempo`, hurried by the speed of any replay on screen. */
export function keepTempo(): void {
  const apply = (): void =>
    document.documentElement.style.setProperty('--tempo', `calc(${tempo()} / var(--replay-speed, 1))`);
  apply();
  usePreferences.subscribe(apply);
  matchMedia(REDUCED_MOTION).addEventListener('change', apply);
}
