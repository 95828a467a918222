import type { Lobby, LobbyList } from '@lairlands/protocol';
import { useEffect, useState } from 'react';
import { client } from '../connection.ts';

export function useLobby(): { lobby?: Lobby; turnTo: (list: LobbyList, page: number) => void } {
  const [lobby, setLobby] = useState<Lobby>();
  const [pages, setPages] = useState<Partial<Record<LobbyList, number>>>({});
  useEffect(() => {
    let asked = 0;
    const refresh = async (): Promise<void> => {
      if (document.hidden && asked > 0) return;
      const serial = ++asked;
      const answer = await client.lobby(pages);
      // A failure needs no word here: the connection notice already tells of it.
      if (answer.ok && serial === asked) setLobby(answer);
    };
    void refresh();
    const stop = client.onLobby(refresh);
    document.addEventListener('visibilitychange', refresh);
    return () => {
      asked++;
      stop();
      document.removeEventListener('visibilitychange', refresh);
    };
  }, [pages]);
  return { lobby, turnTo: (list, page) => setPages({ ...pages, [list]: page }) };
}
