import { DAY, SECOND } from '../time.ts';

/** Whether turns are timed in minutes or less, so that both players are expected to stay. */
export function isBrisk({ clock }: { readonly clock: number }): boolean {
  return clock > 0 && clock * SECOND < DAY;
}
