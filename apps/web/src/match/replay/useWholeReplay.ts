import type { Viewer } from '@lairlands/core';
import { useEffect } from 'react';
import { useStore } from 'zustand';
import { onReconnect } from '../../api/connection.ts';
import { useLookingBack, useSession } from '../session/useSession.ts';

function linkedMoment(search: string): { at?: number; eyes: Viewer } {
  const query = new URLSearchParams(search);
  const [at, eyes] = [query.get('at') ?? '', query.get('eyes') ?? ''];
  return {
    at: /^\d+$/.test(at) ? Number(at) : undefined,
    eyes: /^[12]$/.test(eyes) ? Number(eyes) - 1 : 'spectator',
  };
}

/** Loads the whole replay once the match is over, and opens the moment that the address names. */
export function useWholeReplay(over: boolean): void {
  const { loader, player } = useSession();
  const { replay, failure } = useStore(loader.store);
  // A live past is numbered otherwise than the whole, so it stays for as long as it is on screen.
  const lookingBack = useLookingBack();
  const wanted = over && failure === undefined && !lookingBack && !replay?.moments.at(-1)?.view.outcome;
  useEffect(() => {
    if (!wanted) return;
    const { at, eyes } = linkedMoment(location.search);
    // The bar tells of a failure here, so `load` is spared giving notice of it too.
    void loader
      .whole()
      .then(async ({ ok }) => ok && (await loader.load(eyes)) && at !== undefined && player.seek(at));
  }, [wanted, loader, player]);
  useEffect(() => onReconnect(() => loader.retry()), [loader]);
}
