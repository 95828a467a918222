import type { Cheers } from '@lairlands/protocol';
import { useEffect, useEffectEvent, useMemo } from 'react';
import { useStore } from 'zustand';
import { useApi } from '../../api/ApiProvider.tsx';
import { runInWorker } from '../../worker/runInWorker.ts';
import { useSession, useShown } from '../session/useSession.ts';
import { type OnScreen, onScreen } from './onScreen.ts';
import { type ShowFeed, showFeed } from './ShowFeed.ts';

export function useShowFeed(): ShowFeed {
  return useSession().partsOf(showFeed);
}

/** Follows the open match's show, and gives as much of it as goes with what is on screen. */
export function useShow(onCheers: (cheers: Cheers) => void): OnScreen | undefined {
  const { shows } = useApi();
  const { table, loader, player } = useSession();
  const feed = useShowFeed();
  const fed = useStore(feed.store);
  const { replay, eyes } = useStore(loader.store);
  const at = useStore(player.store, (position) => position.at);
  const told = useShown(({ viewerState }) => viewerState.chronicle.length);
  const cheered = useEffectEvent(onCheers);

  useEffect(() => {
    if (table.offline || table.state.view.outcome) return undefined;
    return shows.watch(table.state.match, {
      onView: (view) => feed.take(view),
      onCheers: (cheers) => cheered(cheers),
      onRefused: ({ message }) => feed.refuse(message),
    });
  }, [shows, table, feed]);

  const recorded = replay?.moments.at(-1)?.view.outcome !== undefined;
  useEffect(() => {
    if (!recorded) return;
    void feed.readRecord(async (record) => {
      const answer = await runInWorker('showOfRecord', record);
      if (answer.ok) return answer.result;
      if (!feed.store.getState().live) feed.refuse(answer.message);
      return undefined;
    });
  }, [recorded, feed]);

  return useMemo(() => onScreen(fed, { told, at, replay, eyes }), [fed, told, at, replay, eyes]);
}
