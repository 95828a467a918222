import { usePreferences } from '../preferences.ts';

export const SPEEDS = { normal: 1, fast: 0.45, off: 0 } as const;

export type Speed = keyof typeof SPEEDS;

/** What every duration is multiplied by. The style sheets read the same from `--tempo`. */
export function tempo(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : SPEEDS[usePreferences.getState().speed];
}

export function keepTempo(): void {
  const apply = (): void => document.documentElement.style.setProperty('--tempo', String(tempo()));
  apply();
  usePreferences.subscribe(apply);
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', apply);
}
