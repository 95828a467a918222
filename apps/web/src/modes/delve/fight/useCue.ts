import type { MatchEvent } from '@lairlands/core';
import type { FightEvent } from '@lairlands/core/fight';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useSession } from '../../../match/session/useSession.ts';
import { styleTempo } from '../../../settings/tempo.ts';
import { beatsOf, victimOf } from '../../shared/dice/beats.ts';
import type { Cue, Told } from './cues.ts';
import { IMPACT_MS, WINDUP_MS } from './fightFrames.ts';

/** The marks of so many beats may still be in the air. */
const BEATS_KEPT = 3;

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
  const serial = last?.serial;
  const windUp = last?.beat[0].type === 'spent' && victimOf(last.beat) !== undefined ? WINDUP_MS.hero : 0;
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

  if (coming?.type === 'acted')
    return { cue: { serial: chronicle.length, beat: [coming], coming: true }, landed: fresh };
  const phase = reached?.serial === serial ? reached : undefined;
  const early = windUp > 0 && !phase;
  return {
    cue: last && !phase?.over ? { ...last, coming: early } : undefined,
    landed: early ? fresh.slice(0, -1) : fresh,
  };
}
