import type { Report, Side, Sighting } from '@lairlands/core/conquest';
import { withSightings } from '@lairlands/core/conquest/fog';
import type { ViewerState } from '@lairlands/protocol';
import { useDeferredValue, useEffect, useMemo, useState } from 'react';
import { tempo } from '../../settings/tempo.ts';
import { chronicleOf } from './chronicleOf.ts';
import { missedBy } from './missedBy.ts';

const STEP_MS = 800;

export interface Recap {
  readonly available: boolean;
  /** The events that have been shown again so far. Empty when the recap is closed. */
  readonly shown: readonly Report[];
  toggle(): void;
}

/** The enemy's last turn and the wilds' doings, shown again event by event. Its traces stay until anything else happens. */
export function useRecap(
  { chronicle, view }: ViewerState<'conquest'>,
  side: Side | undefined,
  sightings: readonly Sighting[],
): Recap {
  const turn = view.place?.turn;
  // One's own orders add nothing to the enemy's last turn, so within a turn they are drawn first.
  const present = useMemo(() => ({ turn, chronicle }), [turn, chronicle]);
  const earlier = useDeferredValue(present);
  const past = earlier.turn === turn ? earlier.chronicle : chronicle;
  const events = useMemo(
    () => (side && turn !== undefined ? missedBy(withSightings(chronicleOf(past), sightings), side) : []),
    [past, side, turn, sightings],
  );
  const [progress, setProgress] = useState({ openedAt: 0, count: 0 });
  const count = progress.openedAt === chronicle.length ? progress.count : 0;

  useEffect(() => {
    if (count === 0 || count >= events.length) return undefined;
    const timer = setTimeout(() => setProgress((last) => ({ ...last, count: count + 1 })), STEP_MS * tempo());
    return () => clearTimeout(timer);
  }, [count, events.length]);

  return {
    available: events.length > 0,
    shown: events.slice(0, count),
    toggle: () => setProgress({ openedAt: chronicle.length, count: count > 0 ? 0 : 1 }),
  };
}
