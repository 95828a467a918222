import { capitalised, SECOND } from '@lairlands/core';
import type { ChallengeLists, Lobby, LobbyRow } from '@lairlands/protocol';
import { useQueryClient } from '@tanstack/react-query';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { useApi } from '../api/ApiProvider.tsx';
import { CHALLENGES_KEY } from '../api/friendQueries.ts';
import { FIRST_PAGES, LOBBY_KEY } from '../api/queries.ts';
import { hasKnownMode, MODE_TABLE } from '../modes/modeTable.ts';
import { notify } from '../ui/notify.ts';

/** How often a page with nothing to wait for looks for a match begun elsewhere. Every player's tab does this. */
const IDLE_MS = 30 * SECOND;

/** Whether another guest may come to wait for this one there. */
export function mayCall(row: LobbyRow, here: string | undefined): boolean {
  return hasKnownMode(row) && row.match !== here && row.bots.length === 0 && MODE_TABLE[row.mode].seats > 1;
}

/** Keeps the lobby up to date: at every change while its lists are in view, and else as a reminder needs it. */
export function useLobbyFeed(here: string | undefined): void {
  const api = useApi();
  const queries = useQueryClient();
  const [path] = useLocation();
  useEffect(() => {
    const lobbies = { queryKey: LOBBY_KEY };
    const refreshIfDue = async (change?: { mine: true }): Promise<void> => {
      const { data, dataUpdatedAt = 0 } = queries.getQueryState<Lobby>([...LOBBY_KEY, FIRST_PAGES]) ?? {};
      const inView = path === '/' && !document.hidden;
      const challenged = Boolean(queries.getQueryData<ChallengeLists>(CHALLENGES_KEY)?.received.length);
      const callable = challenged || (data?.mine.rows.some((row) => mayCall(row, here)) ?? true);
      if (!change?.mine && !inView && !callable && Date.now() - dataUpdatedAt < IDLE_MS) return;
      // An answer that is on its way may be older than the change.
      await queries.cancelQueries(lobbies);
      await queries.invalidateQueries(lobbies);
    };
    void queries.invalidateQueries(lobbies, { cancelRefetch: false });
    const stopLobby = api.onLobby(refreshIfDue);
    const stopNotices = api.onNotice(({ type, match, rival, mode }) => {
      void refreshIfDue({ mine: true });
      if (type === 'declined' && match !== here) notify(`${rival} has declined your ${capitalised(mode)}.`);
    });
    return () => {
      stopLobby();
      stopNotices();
    };
  }, [api, queries, path, here]);
}
