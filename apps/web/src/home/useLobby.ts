import type { Lobby } from '@lairlands/protocol';
import { useEffect, useState } from 'react';
import { client } from '../connection.ts';

const REFRESH_MS = 3000;

export function useLobby(): { lobby?: Lobby; name?: string } {
  const [found, setFound] = useState<{ lobby?: Lobby; name?: string }>({});
  useEffect(() => {
    const refresh = async (): Promise<void> => {
      const [greeting, lobby] = await Promise.all([client.greet(), client.lobby()]);
      // A failure needs no word here: the connection notice already tells of it.
      if (greeting.ok && lobby.ok) setFound({ lobby, name: greeting.name });
    };
    void refresh();
    const timer = setInterval(() => document.hidden || void refresh(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return found;
}
