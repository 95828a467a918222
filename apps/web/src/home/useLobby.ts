import type { Lobby, LobbyList } from '@lairlands/protocol';
import { useEffect } from 'react';
import { create } from 'zustand';
import { client } from '../connection.ts';

export const useLobby = create<{ lobby?: Lobby; pages: Partial<Record<LobbyList, number>> }>(() => ({
  pages: {},
}));

export function turnTo(list: LobbyList, page: number): void {
  useLobby.setState(({ pages }) => ({ pages: { ...pages, [list]: page } }));
}

/** Keeps `useLobby` up to date for as long as its component is on screen. */
export function useLobbyFeed(): void {
  const pages = useLobby((state) => state.pages);
  useEffect(() => {
    let asked = 0;
    const refresh = async (): Promise<void> => {
      const serial = ++asked;
      const answer = await client.lobby(pages);
      // A failure needs no word here: the connection notice already tells of it.
      if (answer.ok && serial === asked) useLobby.setState({ lobby: answer });
    };
    const refreshIfSeen = (): void => void (document.hidden || refresh());
    void refresh();
    const stop = client.onLobby(refreshIfSeen);
    document.addEventListener('visibilitychange', refreshIfSeen);
    return () => {
      asked++;
      stop();
      document.removeEventListener('visibilitychange', refreshIfSeen);
    };
  }, [pages]);
  useEffect(() => () => useLobby.setState({ lobby: undefined, pages: {} }), []);
}
