import { parseSeek } from '@lairlands/protocol';
import type { MatchLimits } from '../../guards/MatchLimits.ts';
import type { GameSocket } from '../../guests/GameSocket.ts';
import type { AbortPenalty } from '../../lobby/AbortPenalty.ts';
import { LOBBY_ROOM, ownLobbyRoom } from '../../lobby/LobbyNotifier.ts';
import type { QuickMatch } from '../../lobby/QuickMatch.ts';
import { DONE, type Handlers } from '../SocketSession.ts';

function roomsOf({ data }: GameSocket): string[] {
  return [LOBBY_ROOM, ...data.ids.map(ownLobbyRoom)];
}

export function lobbyEvents(
  quickMatch: QuickMatch,
  aborts: AbortPenalty,
  matchLimits: MatchLimits,
): Pick<Handlers, 'seek' | 'unseek' | 'watchLobby' | 'unwatchLobby'> {
  return {
    seek: async (message, { socket }) => {
      const request = parseSeek(message);
      if (!request.ok) return request;
      const refusal =
        (await aborts.whyWait(socket.data.ids)) ?? (await matchLimits.newMatch(socket.data, false));
      return refusal ?? (await quickMatch.seek(socket, request.value)) ?? DONE;
    },

    unseek: async (_message, { socket }) => {
      await quickMatch.unseek(socket);
      return DONE;
    },

    watchLobby: async (_message, { socket }) => {
      await socket.join(roomsOf(socket));
      return DONE;
    },

    unwatchLobby: async (_message, { socket }) => {
      for (const room of roomsOf(socket)) await socket.leave(room);
      return DONE;
    },
  };
}
