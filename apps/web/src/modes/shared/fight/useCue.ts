import type { MatchEvent } from '@lairlands/core';
import type { FightEvent } from '@lairlands/core/fight';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../match/session/useSession.ts';
import { styleTempo } from '../../../settings/tempo.ts';
import { beatsOf, victimOf } from '../dice/beats.ts';
import { BEATS_KEPT, useTrailing, WINDUP_MS } from '../dice/useTrailing.ts';
import type { Cue, Told } from './cues.ts';
import { unwrapped } from './unwrapped.ts';

/** No earlier event belongs to the fight that is on screen, or else it was taken back. */
function breaksOff(event: MatchEvent): boolean {
  if (event.type === 'fightBegan') return 'unit' in event;
  return ['entered', 'tookBack', 'hinted', 'undone'].includes(event.type);
}

/** The last beats of this fight that arrived live. What was taken back is not shown again. */
function freshBeats(chronicle: readonly MatchEvent[], history: number): Told[] {
  let serial = Math.max(history, chronicle.findLastIndex(breaksOff) + 1);
  const told = chronicle.slice(serial).map(unwrapped);
  const end = told.findLastIndex(({ type }) => type === 'fightEnded');
  const events = (end < 0 ? told : told.slice(0, end + 1)) as FightEvent[];
  return beatsOf(events)
    .map((beat) => {
      serial += beat.length;
      return { serial: serial - beat.length, beat };
    })
    .slice(-BEATS_KEPT);
}

/**
 * What is playing out, and the beats that have landed. A reply comes frame by frame. A spend is in the position at
 * once, and its motion only trails it, so that it holds up no order.
 */
export function useCue(): { cue: Cue | undefined; landed: readonly Told[] } {
  const { viewerState, history, coming } = useStore(useSession().playback.store);
  const { chronicle } = viewerState;
  const still = styleTempo() === 0;
  const fresh = useMemo(() => (still ? [] : freshBeats(chronicle, history)), [chronicle, history, still]);
  const last = fresh.at(-1);
  const windUp = last?.beat[0].type === 'spent' && victimOf(last.beat) !== undefined ? WINDUP_MS.hero : 0;
  const trailing = useTrailing(fresh, windUp);
  const next = coming && unwrapped(coming);
  return next?.type === 'acted'
    ? { cue: { serial: chronicle.length, beat: [next], coming: true }, landed: fresh }
    : trailing;
}
