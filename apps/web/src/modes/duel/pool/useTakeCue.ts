import { foreseeTake, poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { useMemo } from 'react';
import { useShown } from '../../../match/session/useSession.ts';
import { styleTempo } from '../../../settings/tempo.ts';
import { BEATS_KEPT, useTrailing, WINDUP_MS } from '../../shared/dice/useTrailing.ts';
import type { PoolState } from '../editions.ts';
import { FLIGHT_MS } from './poolFrames.ts';
import { type Cue, goesForRival } from './takeCues.ts';
import { type Told, takesIn } from './takesIn.ts';

export interface Playing {
  readonly cue: Cue | undefined;
  /** The takes whose marks may still be in the air. */
  readonly landed: readonly Told[];
  readonly windUp: number;
}

/** The viewer's own take is in the position at once, and its motion trails. Any other has a frame to wind up in. */
export function useTakeCue({ chronicle, view: { game }, viewer }: PoolState): Playing {
  const history = useShown((shown) => shown.history);
  const coming = useShown((shown) => shown.coming);
  const still = styleTempo() === 0;
  const fresh = useMemo(() => {
    const draft = chronicle.findLastIndex(({ type }) => type === 'draftBegan');
    return still ? [] : takesIn(chronicle, Math.max(history, draft)).slice(-BEATS_KEPT);
  }, [chronicle, history, still]);
  const last = fresh.at(-1);
  const windUp = last?.take.who === viewer && !last.late && goesForRival(last) ? WINDUP_MS.hero : 0;
  const trailing = useTrailing(fresh, windUp);
  if (coming?.type !== 'taken') return { ...trailing, windUp };
  const { events } = foreseeTake(poolDuelRulesOf(game), game, coming);
  const cue = { serial: chronicle.length, take: coming, events, late: false, coming: true };
  return { cue, landed: fresh, windUp: FLIGHT_MS };
}
