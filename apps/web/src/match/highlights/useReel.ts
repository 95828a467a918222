import { highlightsOf, type Point } from '@lairlands/show';
import { useEffect, useState } from 'react';
import { schedule } from '../../browser/timers.ts';
import { runInWorker } from '../../worker/runInWorker.ts';
import type { MatchSession } from '../session/MatchSession.ts';
import { useSession } from '../session/useSession.ts';
import { Reel } from './Reel.ts';

type Cut = Readonly<{ ok: true; reel: Reel; curve: readonly Point[] } | { ok: false; message: string }>;

async function cutReel({ loader, player }: MatchSession): Promise<Cut> {
  player.setRunning(false);
  player.setSpeed(1);
  const record = await loader.whole();
  if (!record.ok) return record;
  const [show, replay] = await Promise.all([runInWorker('showOfRecord', record), loader.load('spectator')]);
  if (!show.ok) return show;
  const highlights = replay ? highlightsOf(replay, (at) => player.lengthOf(at), show.result) : [];
  if (highlights.length === 0)
    return { ok: false, message: 'This match ended before there was anything to show.' };
  return {
    ok: true,
    reel: new Reel(highlights, player, { schedule, now: () => performance.now() }),
    curve: show.result.curve,
  };
}

/** Cuts the open match's highlights and starts them. Undefined until they are ready. */
export function useReel(): Cut | undefined {
  const session = useSession();
  const [cut, setCut] = useState<Cut>();
  useEffect(() => {
    let isWanted = true;
    void cutReel(session).then((ready) => isWanted && setCut(ready));
    return () => {
      isWanted = false;
    };
  }, [session]);
  useEffect(() => {
    if (!cut?.ok) return undefined;
    cut.reel.show(0);
    return () => cut.reel.pause();
  }, [cut]);
  return cut;
}
