import { GAMES, SECOND } from '@lairlands/core';
import type { Lobby, LobbyList, LobbyRow } from '@lairlands/protocol';
import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { create } from 'zustand';
import { client } from '../api/connection.ts';

/** How often a page with nothing to wait for looks for a match begun elsewhere. Every player's tab does this. */
const IDLE_MS = 30 * SECOND;

export const useLobby = create<{ lobby?: Lobby; pages: Partial<Record<LobbyList, number>> }>(() => ({
  pages: {},
}));

export function turnTo(list: LobbyList, page: number): void {
  useLobby.setState(({ pages }) => ({ pages: { ...pages, [list]: page } }));
}

/** Whether another guest may come to wait for this one there. */
export function mayCall(row: LobbyRow, here: string | undefined): boolean {
  return row.match !== here && row.bots.length === 0 && GAMES[row.mode].seats > 1;
}

/** Keeps `useLobby` up to date: at every change while its lists are in view, and else as a summons needs it. */
export function useLobbyFeed(here: string | undefined): void {
  const [path] = useLocation();
  const pages = useLobby((state) => state.pages);
  useEffect(() => {
    let asked = 0;
    let askedAt = 0;
    const refresh = async (): Promise<void> => {
      const serial = ++asked;
      askedAt = performance.now();
      const answer = await client.lobby(pages);
      // A failure needs no word here: the connection notice already tells of it.
      if (answer.ok && serial === asked) useLobby.setState({ lobby: answer });
    };
    const refreshIfDue = (): void => {
      const inView = path === '/' && !document.hidden;
      const callable = useLobby.getState().lobby?.mine.rows.some((row) => mayCall(row, here)) ?? true;
      if (inView || callable || performance.now() - askedAt > IDLE_MS) void refresh();
    };
    const refreshIfSeen = (): void => void (document.hidden || refresh());
    void refresh();
    const stop = client.onLobby(refreshIfDue);
    document.addEventListener('visibilitychange', refreshIfSeen);
    return () => {
      asked++;
      stop();
      document.removeEventListener('visibilitychange', refreshIfSeen);
    };
  }, [pages, path, here]);
  // A summons reads the first page of the guest's matches.
  useEffect(() => (path === '/' ? () => useLobby.setState({ pages: {} }) : undefined), [path]);
}
