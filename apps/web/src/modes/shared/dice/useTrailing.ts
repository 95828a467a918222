import { useEffect, useState } from 'react';
import { styleTempo } from '../../../settings/tempo.ts';

/** How long a rival takes to close in, and the viewer's own hero, whose blow must answer a tap at once. */
export const WINDUP_MS = { foe: 280, hero: 110 };
export const IMPACT_MS = 520;
/** The marks of so many beats may still be in the air. */
export const BEATS_KEPT = 3;

/**
 * Plays the last of the `fresh` beats, which is in the position already: it is `coming` for `windUp` milliseconds,
 * lands, and is over. The motion only trails the position, so that it holds up no order.
 */
export function useTrailing<Told extends { readonly serial: number }>(
  fresh: readonly Told[],
  windUp: number,
): { cue: (Told & { readonly coming: boolean }) | undefined; landed: readonly Told[] } {
  const last = fresh.at(-1);
  const serial = last?.serial;
  const [reached, setReached] = useState<{ serial: number; over: boolean }>();
  useEffect(() => {
    if (serial === undefined) return undefined;
    const timers = [false, true].map((over) =>
      setTimeout(() => setReached({ serial, over }), (windUp + (over ? IMPACT_MS : 0)) * styleTempo()),
    );
    return () => {
      for (const timer of timers) clearTimeout(timer);
      setReached(undefined);
    };
  }, [serial, windUp]);

  const phase = reached?.serial === serial ? reached : undefined;
  const early = windUp > 0 && !phase;
  return {
    cue: last && !phase?.over ? { ...last, coming: early } : undefined,
    landed: early ? fresh.slice(0, -1) : fresh,
  };
}
