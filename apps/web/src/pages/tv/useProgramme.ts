import { SECOND } from '@lairlands/core';
import type { Channel, OnAir, Refused } from '@lairlands/protocol';
import { useEffect, useState } from 'react';
import { useApi } from '../../api/ApiProvider.tsx';
import { schedule } from '../../browser/timers.ts';

/** A tournament's takes longer, since its bracket or table is there to be read. */
const BREAK_MS = { ident: 3 * SECOND, tournament: 10 * SECOND };

export interface Programme {
  /** What this screen shows, or is about to. Undefined until the server has said. */
  readonly onAir?: OnAir;
  /** Between two matches. The first is shown without one. */
  readonly inBreak: boolean;
  readonly refusal?: Refused;
  /** Present while the channel has moved on and this screen has not. */
  readonly catchUp?: () => void;
}

/** Follows a channel. While `held`, as when the viewer has paused, the screen keeps its match. */
export function useProgramme({ tournament, mode }: Channel, held: boolean): Programme {
  const { tv } = useApi();
  const [latest, setLatest] = useState<OnAir>();
  const [refusal, setRefusal] = useState<Refused>();
  const [shown, setShown] = useState<{ onAir?: OnAir; inBreak: boolean }>({ inBreak: false });
  useEffect(() => tv.watch({ tournament, mode }, setLatest, setRefusal), [tv, tournament, mode]);

  const isBehind = latest !== undefined && (!shown.onAir || latest.match !== shown.onAir.match);
  const catchUp = (): void =>
    // A tournament's channel that had nothing on has shown its bracket already.
    setShown({
      onAir: latest,
      inBreak: tournament ? shown.inBreak || Boolean(shown.onAir?.match) : Boolean(shown.onAir),
    });
  if (isBehind && !held) catchUp();

  useEffect(() => {
    if (!shown.inBreak) return undefined;
    return schedule(
      () => setShown({ ...shown, inBreak: false }),
      BREAK_MS[tournament ? 'tournament' : 'ident'],
    );
  }, [shown, tournament]);
  return { ...shown, refusal, catchUp: isBehind ? catchUp : undefined };
}
