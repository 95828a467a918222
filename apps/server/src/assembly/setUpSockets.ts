import { noLadderRematch, onlyAccountsInRated } from '../matches/ratedSeats.ts';
import { notAcrossBlocks } from '../moderation/notAcrossBlocks.ts';
import type { ServerOptions } from '../ServerOptions.ts';
import { authenticate } from '../sockets/authenticate.ts';
import { chatEvents } from '../sockets/events/chatEvents.ts';
import { commandEvents } from '../sockets/events/commandEvents.ts';
import { legalEvents } from '../sockets/events/legalEvents.ts';
import { lobbyEvents } from '../sockets/events/lobbyEvents.ts';
import { showEvents } from '../sockets/events/showEvents.ts';
import { tournamentEvents } from '../sockets/events/tournamentEvents.ts';
import { watchEvents } from '../sockets/events/watchEvents.ts';
import { guardEngine } from '../sockets/guardEngine.ts';
import { limitBacklog } from '../sockets/limitBacklog.ts';
import { type Handlers, SocketSession } from '../sockets/SocketSession.ts';
import { serveSockets } from '../sockets/serveSockets.ts';
import type { Base } from './setUpBase.ts';
import type { Broadcast } from './setUpBroadcast.ts';
import type { People } from './setUpPeople.ts';
import type { Play } from './setUpPlay.ts';

/** Gives each socket event its handler. */
export function setUpSockets({ onAnswer }: ServerOptions, parts: Base & Play & People & Broadcast): void {
  const { store, proxy, limits, io, inFlight, report, presence } = parts;
  const { guests, quota, rates, matchLimits, sanctions, speech } = parts;
  const { matches, sync, quickMatch, aborts, embargo, challenges, tournaments, shows, tv } = parts;
  const unblocked = notAcrossBlocks(store.blocks);

  const handlers: Handlers = {
    ...commandEvents({
      matches,
      sync,
      matchLimits,
      guests,
      aborts,
      speech,
      joinGuards: [challenges.guard, onlyAccountsInRated, unblocked],
      rematchGuards: [noLadderRematch, unblocked],
    }),
    ...watchEvents({ matches, embargo, rates, limits, inFlight }),
    ...legalEvents(matches, embargo),
    ...chatEvents(rates, quota, speech),
    ...lobbyEvents(quickMatch, aborts, matchLimits),
    ...tournamentEvents(tournaments.watchers),
    ...showEvents(shows, tv),
  };
  guardEngine(io, rates, proxy, inFlight);
  io.on('connection', (socket) => limitBacklog(socket, limits.backlogBytes));
  serveSockets(io, {
    admit: (socket) => authenticate(socket, { guests, rates, sanctions, presence, proxy, limits }),
    openSession: (socket) => new SocketSession(socket, handlers, rates),
    inFlight,
    report,
    onAnswer,
  });
}
