import type { MatchEvent } from '@lairlands/core';
import type { FightEvent } from '@lairlands/core/fight';
import { useMemo } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../match/session/useSession.ts';
import { styleTempo } from '../../../settings/tempo.ts';
import { beatsOf, victimOf } from '../../shared/dice/beats.ts';
import { BEATS_KEPT, useTrailing, WINDUP_MS } from '../../shared/dice/useTrailing.ts';
import type { Cue, Told } from './cues.ts';

/** The last beats of this fight that arrived live. What was taken back is not shown again. */
function freshBeats(chronicle: readonly MatchEvent<'delve'>[], history: number): Told[] {
  const outside = chronicle.findLastIndex(({ type }) => ['entered', 'tookBack', 'hinted'].includes(type));
  const end = chronicle.findLastIndex(({ type }) => type === 'fightEnded');
  let serial = Math.max(history, outside + 1);
  const events = chronicle.slice(serial, end > outside ? end + 1 : undefined) as FightEvent[];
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
  const { viewerState, history, coming } = useStore(useSession<'delve'>().playback.store);
  const { chronicle } = viewerState;
  const still = styleTempo() === 0;
  const fresh = useMemo(() => (still ? [] : freshBeats(chronicle, history)), [chronicle, history, still]);
  const last = fresh.at(-1);
  const windUp = last?.beat[0].type === 'spent' && victimOf(last.beat) !== undefined ? WINDUP_MS.hero : 0;
  const trailing = useTrailing(fresh, windUp);
  return coming?.type === 'acted'
    ? { cue: { serial: chronicle.length, beat: [coming], coming: true }, landed: fresh }
    : trailing;
}
