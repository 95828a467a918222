import { parse, tournamentSchema } from '@lairlands/protocol';
import type { TournamentWatchers } from '../../tournaments/TournamentWatchers.ts';
import { DONE, type Handlers } from '../SocketSession.ts';

export function tournamentEvents(
  watchers: TournamentWatchers,
): Pick<Handlers, 'watchTournament' | 'unwatchTournament'> {
  return {
    watchTournament: async (message, { socket }) => {
      const request = parse(tournamentSchema, message);
      if (!request.ok) return request;
      return (await watchers.watch(socket, request.value.tournament)) ?? DONE;
    },

    unwatchTournament: async (message, { socket }) => {
      const request = parse(tournamentSchema, message);
      if (!request.ok) return request;
      await watchers.unwatch(socket, request.value.tournament);
      return DONE;
    },
  };
}
