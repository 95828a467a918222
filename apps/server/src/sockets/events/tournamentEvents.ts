import { parse, tournamentSchema } from '@lairlands/protocol';
import { DONE, type Handlers } from '../SocketSession.ts';

export function tournamentEvents(): Pick<Handlers, 'watchTournament' | 'unwatchTournament'> {
  return {
    watchTournament: async (message, { socket }) => {
      const request = parse(tournamentSchema, message);
      if (request.ok) await socket.join(`tournament ${request.value.tournament}`);
      return request.ok ? DONE : request;
    },
    unwatchTournament: async (message, { socket }) => {
      const request = parse(tournamentSchema, message);
      if (request.ok) await socket.leave(`tournament ${request.value.tournament}`);
      return request.ok ? DONE : request;
    },
  };
}
