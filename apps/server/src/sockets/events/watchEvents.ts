import { fail, matchSchema, parse, watchSchema } from '@lairlands/protocol';
import type { Limits } from '../../guards/limits.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import type { Embargo } from '../../matches/Embargo.ts';
import type { Matches } from '../../matches/Matches.ts';
import { seatsHeld } from '../../matches/seating.ts';
import type { InFlight } from '../../platform/InFlight.ts';
import { Pacer } from '../../platform/Pacer.ts';
import { DONE, type Handlers } from '../SocketSession.ts';

/** In events. A match that is played for its own sake seldom has as many. */
const LONG_CHRONICLE = 2000;

interface Deps {
  readonly matches: Matches;
  readonly embargo: Embargo;
  readonly rates: RateLimits;
  readonly limits: Limits;
  readonly inFlight: InFlight;
}

export function watchEvents(deps: Deps): Pick<Handlers, 'watch' | 'unwatch'> {
  const { matches, embargo, rates, limits, inFlight } = deps;
  // Long chronicles go out one at a time.
  const pacer = new Pacer();
  return {
    watch: async (message, { socket, watched }, reply) => {
      const request = parse(watchSchema, message);
      if (!request.ok) return request;
      const { match, as } = request.value;
      if (!watched.has(match) && watched.size >= limits.tablesPerSocket) return fail('tooManyTables');
      const live = await matches.find(match);
      if (!live) return matches.whyNotFound(match);
      const long = live.length >= LONG_CHRONICLE;
      const refusal =
        (await embargo.whyNotWatch(live.match, () => socket.data.ids)) ??
        (long && (await rates.longChronicle(socket.data, live.length)));
      if (refusal) return refusal;
      const enter = async (): Promise<void> => {
        // A match that nobody watched may have left memory during the wait.
        const found = (await matches.find(match)) ?? live;
        watched.set(match, found);
        // The state is handed over at once, not returned, so that no update can come before it.
        await found.watch(socket, as, (state) => reply({ ok: true, ...state }));
      };
      // A crowd of spectators waits behind itself, and not before the players or another match.
      const lane = `${match} ${seatsHeld(live.match, socket.data.ids)}`;
      const enterIfWanted = async (): Promise<void> => {
        if (socket.connected && !inFlight.isClosing()) await enter();
      };
      await (long ? pacer.run(lane, enterIfWanted) : enter());
      return undefined;
    },

    unwatch: async (message, { socket, watched }) => {
      const request = parse(matchSchema, message);
      if (!request.ok) return request;
      watched.get(request.value.match)?.unwatch(socket);
      watched.delete(request.value.match);
      return DONE;
    },
  };
}
