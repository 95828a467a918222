import { usePreferences } from './preferences.ts';

export const SPEEDS = { normal: 1, fast: 0.45, off: 0 } as const;

export type Speed = keyof typeof SPEEDS;

let replaySpeed = 1;

/** What every duration is multiplied by. The style sheets read the same from `--tempo`. */
export function tempo(): number {
  return matchMedia('(prefers-reduced-motion: reduce)').matches
    ? 0
    : SPEEDS[usePreferences.getState().speed] / replaySpeed;
}

function apply(): void {
  document.documentElement.style.setProperty('--tempo', String(tempo()));
}

export function hurry(speed: number): void {
  if (speed === replaySpeed) return;
  replaySpeed = speed;
  apply();
}

export function keepTempo(): void {
  apply();
  usePreferences.subscribe(apply);
  matchMedia('(prefers-reduced-motion: reduce)').addEventListener('change', apply);
}
