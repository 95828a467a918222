import { createServer as createHttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { type MatchHistory, phaseOf, SECOND } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import express from 'express';
import { Server } from 'socket.io';
import { Accounts } from './accounts/Accounts.ts';
import { Guesses } from './accounts/Guesses.ts';
import { Hasher } from './accounts/Hasher.ts';
import { Passkeys } from './accounts/Passkeys.ts';
import { HASH_COST } from './accounts/passwords.ts';
import { Sessions } from './accounts/Sessions.ts';
import { Bots } from './bots/Bots.ts';
import { ThinkingQueue } from './bots/ThinkingQueue.ts';
import { Presence } from './cluster/Presence.ts';
import { StoreHealth } from './cluster/StoreHealth.ts';
import { singleNodeRelay } from './cluster/singleNodeRelay.ts';
import { BEAT_MS, Uptime } from './cluster/Uptime.ts';
import { DailyReader } from './daily/DailyReader.ts';
import { DailyStarter } from './daily/DailyStarter.ts';
import { Days } from './daily/Days.ts';
import { dailyEmbargo } from './daily/dailyEmbargo.ts';
import { Challenges } from './friends/Challenges.ts';
import { Friends } from './friends/Friends.ts';
import { DiskQuota } from './guards/DiskQuota.ts';
import { securityHeaders } from './guards/headers.ts';
import { DEFAULT_LIMITS } from './guards/limits.ts';
import { MatchLimits } from './guards/MatchLimits.ts';
import { NO_PROXY } from './guards/ProxyConfig.ts';
import { RateLimits } from './guards/RateLimits.ts';
import { Sanctions } from './guards/Sanctions.ts';
import { Speech } from './guards/Speech.ts';
import { WordFilter } from './guards/WordFilter.ts';
import type { GameServer } from './guests/GameSocket.ts';
import { Guests } from './guests/Guests.ts';
import { answerErrors } from './http/answers.ts';
import { api } from './http/api.ts';
import { Doorway } from './http/Doorway.ts';
import { health } from './http/health.ts';
import { Listener } from './http/Listener.ts';
import { pages } from './http/pages.ts';
import { allowAnyone, refuseBanned, requireGuest } from './http/requireGuest.ts';
import { accountRoutes } from './http/routes/accountRoutes.ts';
import { challengeRoutes } from './http/routes/challengeRoutes.ts';
import { civilRoutes } from './http/routes/civilRoutes.ts';
import { delveRoutes } from './http/routes/delveRoutes.ts';
import { friendRoutes } from './http/routes/friendRoutes.ts';
import { guestRoutes } from './http/routes/guestRoutes.ts';
import { lobbyRoutes } from './http/routes/lobbyRoutes.ts';
import { matchRoutes } from './http/routes/matchRoutes.ts';
import { moderatorRoutes } from './http/routes/moderatorRoutes.ts';
import { passkeyRoutes } from './http/routes/passkeyRoutes.ts';
import { privacyRoutes } from './http/routes/privacyRoutes.ts';
import { pushRoutes } from './http/routes/pushRoutes.ts';
import { ratingRoutes } from './http/routes/ratingRoutes.ts';
import { recordRoutes } from './http/routes/recordRoutes.ts';
import { replayRoutes } from './http/routes/replayRoutes.ts';
import { rulesRoutes } from './http/routes/rulesRoutes.ts';
import { signInRoutes } from './http/routes/signInRoutes.ts';
import { tournamentRoutes } from './http/routes/tournamentRoutes.ts';
import { AbortPenalty } from './lobby/AbortPenalty.ts';
import { LiveList } from './lobby/LiveList.ts';
import { LobbyNotifier } from './lobby/LobbyNotifier.ts';
import { LobbyReader } from './lobby/LobbyReader.ts';
import { QuickMatch } from './lobby/QuickMatch.ts';
import { Audiences } from './matches/Audiences.ts';
import { Chat } from './matches/Chat.ts';
import { LiveMatch, type StepListener } from './matches/LiveMatch.ts';
import { Matches } from './matches/Matches.ts';
import { MatchLog } from './matches/MatchLog.ts';
import { MatchSync } from './matches/MatchSync.ts';
import { onlyAccountsInRated } from './matches/ratedSeats.ts';
import { notAcrossBlocks } from './moderation/notAcrossBlocks.ts';
import { setUpModeration } from './moderation/setUpModeration.ts';
import { Notifier } from './notices/Notifier.ts';
import { Pusher } from './notices/Pusher.ts';
import { PushSubscriptions } from './notices/PushSubscriptions.ts';
import { pushTurns } from './notices/pushTurns.ts';
import { InFlight } from './platform/InFlight.ts';
import type { Report } from './platform/Report.ts';
import { skipWhileRunning } from './platform/skipWhileRunning.ts';
import { NameEraser } from './privacy/NameEraser.ts';
import { OwnData } from './privacy/OwnData.ts';
import { RatingReader } from './ratings/RatingReader.ts';
import type { ServerOptions } from './ServerOptions.ts';
import { MatchScheduler } from './scheduling/MatchScheduler.ts';
import { authenticate } from './sockets/authenticate.ts';
import { chatEvents } from './sockets/events/chatEvents.ts';
import { commandEvents } from './sockets/events/commandEvents.ts';
import { legalEvents } from './sockets/events/legalEvents.ts';
import { lobbyEvents } from './sockets/events/lobbyEvents.ts';
import { tournamentEvents } from './sockets/events/tournamentEvents.ts';
import { watchEvents } from './sockets/events/watchEvents.ts';
import { guardEngine } from './sockets/guardEngine.ts';
import { limitBacklog } from './sockets/limitBacklog.ts';
import { type Handlers, SocketSession } from './sockets/SocketSession.ts';
import { serveSockets } from './sockets/serveSockets.ts';
import type { Snapshot } from './store/Log.ts';
import { setUpTournaments } from './tournaments/setUpTournaments.ts';

/** How long a stopping server waits for a client to read what it has been sent. */
const GRACE_MS = SECOND;

function withinGrace(task: Promise<unknown>): Promise<unknown> {
  return Promise.race([task, sleep(GRACE_MS, undefined, { ref: false })]);
}

export interface LairlandsServer {
  /** Resolves with the port, which the system chooses if `port` is 0. */
  listen(port: number, host: string): Promise<number>;
  matchesInMemory(): number;
  sockets(): number;
  /** Answers the commands that it has begun. Leaves the store and the relay open: they belong to the caller. */
  close(): Promise<void>;
}

/** Puts the server together, from the lowest layer up. Nothing else knows all of its parts. */
export function createServer(options: ServerOptions): LairlandsServer {
  const { store, clock, newSeed, onAnswer, webRoot, relay = singleNodeRelay(), proxy = NO_PROXY } = options;
  const index = store.matches;
  const limits = { ...DEFAULT_LIMITS, ...options.limits };
  const [inFlight, responses] = [new InFlight(), new InFlight()];
  const app = express().disable('x-powered-by').set('trust proxy', proxy.proxies);
  const http = createHttpServer(app);
  const listener = new Listener(http);
  const io: GameServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: 10 * SECOND,
  });

  // What nodes share
  const uptime = new Uptime(store, clock);
  const storeHealth = new StoreHealth(store, clock, uptime);
  const report: Report = (error) => {
    storeHealth.noteFault(error);
    options.report(error);
  };
  const presence = new Presence({ store, clock, relay, uptime, report });

  // Guests and their limits
  const guests = new Guests({ store, clock, relay, io });
  const quota = new DiskQuota(relay, clock, limits);
  const rates = new RateLimits({ relay, clock, limits });
  const matchLimits = new MatchLimits({ index, uptime, quota, rates, limits });
  const sanctions = new Sanctions(store, clock);
  const speech = new Speech(new WordFilter(options.chat), sanctions);

  // Accounts
  const hasher = new Hasher(options.hashCost ?? HASH_COST, limits);
  const guesses = new Guesses({ relay, clock, limits, places: store.places });
  const sessions = new Sessions({ store: store.sessions, guests, sanctions, clock, relay, io });
  const accounts = new Accounts({ store, sessions, guesses, hasher, clock });
  const passkeys = new Passkeys({ store: store.passkeys, sessions, guesses, clock });

  // Matches
  const log = new MatchLog({ store, clock, relay, quota });
  const newAudiences = (id: string, history: MatchHistory, openedAt: number): Audiences =>
    new Audiences(id, history, openedAt, { io, presence, uptime });
  const newChat = (id: string, history: MatchHistory): Chat =>
    new Chat(id, history, { store, clock, relay, io, isOff: options.chat?.setting === 'off' });
  const newLiveMatch = (id: string, snapshot: Snapshot, onStep: StepListener): LiveMatch =>
    new LiveMatch(id, snapshot, { log, uptime, report, newAudiences, newChat }, onStep);
  const matches = new Matches({ log, clock, uptime, newSeed, newLiveMatch });
  const sync = new MatchSync({ matches, store, presence, relay });
  const thinking = new ThinkingQueue(options.think, options.thinkers ?? 1, clock);
  const bots = new Bots({ inFlight, thinking, clock, report });
  const scheduler = new MatchScheduler({ inFlight, matches, store, uptime, bots, report });

  // The lobby
  const liveList = new LiveList({ index, uptime, clock });
  const lobby = new LobbyReader({ index, matches, sync, liveList });
  const lobbyNotifier = new LobbyNotifier({ io, relay, clock, liveList });
  const quickMatch = new QuickMatch({ matches, store, uptime, clock, relay, presence });
  const aborts = new AbortPenalty({ store, clock });

  // Notices
  const subscriptions = new PushSubscriptions(store.push, clock, options.push?.services);
  const pusher = new Pusher({
    subscriptions,
    sanctions,
    clock,
    inFlight,
    report,
    contact: options.push?.contact,
  });
  const notifier = new Notifier(io, relay, pusher);
  matches.onStep(pushTurns(pusher, inFlight, report));

  // Friends
  const friends = new Friends({ store, presence, clock });
  const challenges = new Challenges({ store, matches, notifier, clock });

  // The daily Delve
  const { dailies } = store;
  const days = new Days({ dailies, clock, newSeed });
  const reader = new DailyReader({ days, dailies, clock });
  const starter = new DailyStarter({ days, dailies, matches, matchLimits });
  const embargo = dailyEmbargo(dailies, clock);

  // Tournaments
  const tournaments = setUpTournaments({
    store,
    clock,
    uptime,
    io,
    matches,
    notifier,
    limits,
    newSeed,
    report,
  });

  // Blocks, reports and moderators
  const withdraw = tournaments.desk.withdrawAll.bind(tournaments.desk);
  const eraser = new NameEraser({ store, matches, clock, inFlight, report, withdraw });
  const ownData = new OwnData({ db: store.db, sessions, eraser, clock });
  const moderation = setUpModeration({ store, matches, sanctions, eraser, rates, clock, relay, io });
  const unblocked = notAcrossBlocks(store.blocks);

  // Socket events
  const handlers: Handlers = {
    ...commandEvents({
      matches,
      sync,
      matchLimits,
      guests,
      aborts,
      speech,
      joinGuards: [challenges.guard, onlyAccountsInRated, unblocked],
      rematchGuards: [unblocked],
    }),
    ...watchEvents({ matches, embargo, rates, limits, inFlight }),
    ...legalEvents(matches, embargo),
    ...chatEvents(rates, quota, speech),
    ...lobbyEvents(quickMatch, aborts, matchLimits),
    ...tournamentEvents(tournaments.watchers),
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

  // HTTP routes
  const evenIfBanned = requireGuest(guests, rates, proxy);
  const asGuest = refuseBanned(evenIfBanned, sanctions);
  const asAnyone = allowAnyone(guests, rates, proxy);
  const doorway = new Doorway(guests, speech, proxy);
  const routes = [
    guestRoutes({ asGuest, guests, rates, doorway, sanctions, speech }),
    accountRoutes({ asGuest, evenIfBanned, speech, doorway, accounts, sessions }),
    privacyRoutes({ evenIfBanned, ownData, accounts, rates }),
    signInRoutes(asAnyone, doorway, accounts),
    passkeyRoutes({ asGuest, asAnyone, doorway, accounts, passkeys, rates }),
    recordRoutes(asGuest, store.records),
    ratingRoutes(asAnyone, new RatingReader(store, clock), matches),
    lobbyRoutes(asGuest, lobby),
    matchRoutes(asGuest, matches, matchLimits),
    friendRoutes(asGuest, friends),
    challengeRoutes(asGuest, challenges, matchLimits),
    pushRoutes(asGuest, subscriptions),
    delveRoutes({ asGuest, reader, starter, records: store.delves }),
    tournamentRoutes({ asGuest, asAnyone, ...tournaments, rates, speech }),
    civilRoutes(asGuest, moderation.blocks, moderation.reports),
    moderatorRoutes(asGuest, store.moderators, moderation.desk, moderation.acts),
    rulesRoutes(rates, proxy),
    replayRoutes({ store, guests, embargo, rates, proxy, report }),
  ];
  app.use(securityHeaders());
  app.use(health(storeHealth, relay, inFlight));
  app.use('/api', api(routes, proxy, responses));
  if (webRoot) app.use(pages(webRoot, { matches, embargo, rates, proxy, report }));
  app.use(answerErrors(report));

  // What follows a step of this node, news from another, and each beat of the clock
  matches.onStep((live, relisted) => {
    if (relisted) lobbyNotifier.changedHere();
    if (relisted && phaseOf(live.match) === 'picking')
      lobbyNotifier.joinedHere(live.match.players.slice(0, -1).map(({ guest }) => guest));
    scheduler.afterStep(live);
  });
  relay.listen((news) => {
    if (inFlight.isClosing()) return;
    if (news.type === 'lobby') lobbyNotifier.changedElsewhere();
    else if (news.type === 'joined') lobbyNotifier.joinedElsewhere(news.guests);
    else if (news.type === 'notice') notifier.tellHere(news.guest, news.notice);
    else if (news.type === 'merged') guests.reconnect(news.guests);
    else if (news.type === 'sessionsEnded') inFlight.add(sessions.closeEnded().catch(report));
    else if (news.type === 'audited') inFlight.add(moderation.enforcer.catchUp().catch(report));
    else if (news.type === 'conduct') moderation.enforcer.nudgeHere(news.guest);
    else if (news.type === 'rollCall' || news.type === 'here') presence.hear(news);
    else inFlight.add(('match' in news ? sync.hear(news) : quickMatch.collect()).catch(report));
  });
  const signalLife = skipWhileRunning(async () => {
    await uptime.beat();
    await presence.beat();
  });
  const runPeriodicTasks = skipWhileRunning(async () => {
    await scheduler.runDue();
    await sessions.closeEnded();
    await moderation.enforcer.catchUp();
    await tournaments.beat();
    await quickMatch.beat();
    lobbyNotifier.beat();
    matches.forgetUnused((live) => bots.isPlaying(live));
    await sync.heartbeat();
    await days.today();
    eraser.beat();
  });

  let stopBeating: (() => void) | undefined;
  return {
    async listen(port: number, host: string): Promise<number> {
      await signalLife();
      await moderation.enforcer.start();
      const bound = await listener.listen(port, host);
      stopBeating = clock.every(BEAT_MS, () => {
        // An outage is credited before any deadline is judged, and slow tasks do not look like one.
        const beat = signalLife().then(runPeriodicTasks).catch(report);
        inFlight.add(beat);
        return beat;
      });
      return bound;
    },
    sockets: () => io.engine.clientsCount,
    matchesInMemory: () => matches.inMemory,
    async close(): Promise<void> {
      stopBeating?.();
      scheduler.stop();
      pusher.stop();
      await Promise.all([inFlight.finish(), withinGrace(responses.finish())]);
      const closed = io.close();
      http.closeAllConnections();
      await withinGrace(closed);
      listener.cutAll();
      await closed;
      await inFlight.finish();
      await presence.flush();
    },
  };
}
