import { channelSchema, cheerSchema, guessSchema, matchSchema, parse } from '@lairlands/protocol';
import type { Shows } from '../../show/Shows.ts';
import type { Tv } from '../../tv/Tv.ts';
import { DONE, type Handlers } from '../SocketSession.ts';

export function showEvents(
  shows: Shows,
  tv: Tv,
): Pick<Handlers, 'watchShow' | 'unwatchShow' | 'cheer' | 'guess' | 'watchTv' | 'unwatchTv'> {
  return {
    watchShow: async (message, { socket }, reply) => {
      const request = parse(matchSchema, message);
      return request.ok ? shows.watch(socket, request.value.match, reply) : request;
    },

    unwatchShow: async (message, { socket }) => {
      const request = parse(matchSchema, message);
      if (!request.ok) return request;
      shows.unwatch(socket, request.value.match);
      return DONE;
    },

    cheer: async (message, { socket }) => {
      const request = parse(cheerSchema, message);
      if (!request.ok) return request;
      return (await shows.cheer(socket, request.value.match, request.value.cheer)) ?? DONE;
    },

    guess: async (message, { socket }) => {
      const request = parse(guessSchema, message);
      if (!request.ok) return request;
      return (await shows.guess(socket, request.value.match, request.value.side)) ?? DONE;
    },

    watchTv: async (message, { socket }, reply) => {
      const request = parse(channelSchema, message);
      return request.ok ? tv.watch(socket, request.value, reply) : request;
    },

    unwatchTv: async (message, { socket }) => {
      const request = parse(channelSchema, message);
      if (!request.ok) return request;
      await tv.unwatch(socket, request.value);
      return DONE;
    },
  };
}
