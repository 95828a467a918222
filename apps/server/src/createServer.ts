import { createServer as createHttpServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import express from 'express';
import { Server } from 'socket.io';
import { ThinkingQueue } from './bots/ThinkingQueue.ts';
import { DiskQuota } from './guards/DiskQuota.ts';
import { NO_FRONT } from './guards/Front.ts';
import { Guards } from './guards/Guards.ts';
import { securityHeaders } from './guards/headers.ts';
import { DEFAULT_LIMITS } from './guards/limits.ts';
import { Guests } from './guests/Guests.ts';
import { answerErrors } from './http/answers.ts';
import { api } from './http/api.ts';
import { health } from './http/health.ts';
import { Listener } from './http/Listener.ts';
import { pages } from './http/pages.ts';
import { keepTime } from './keepTime.ts';
import { LiveList } from './lobby/LiveList.ts';
import { LobbyBell } from './lobby/LobbyBell.ts';
import { QuickMatch } from './lobby/QuickMatch.ts';
import { Matches } from './matches/Matches.ts';
import { StoreHealth } from './operating/StoreHealth.ts';
import { Pacer } from './Pacer.ts';
import type { Parts } from './Parts.ts';
import { Presence } from './presence/Presence.ts';
import { loneRelay } from './relay/loneRelay.ts';
import type { Services } from './Services.ts';
import type { Site } from './Site.ts';
import type { GameServer } from './sockets/GameSocket.ts';
import { serveSockets } from './sockets/serveSockets.ts';
import { Uptime } from './Uptime.ts';
import { Work } from './Work.ts';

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

/** Puts the server together. */
export function createServer({
  relay = loneRelay(),
  front = NO_FRONT,
  limits: changedLimits,
  webRoot,
  think,
  thinkers = 1,
  ...parts
}: Parts): LairlandsServer {
  const app = express().disable('x-powered-by').set('trust proxy', front.proxies);
  const http = createHttpServer(app);
  const listener = new Listener(http);
  const io: GameServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: 10 * SECOND,
  });
  const uptime = new Uptime(parts.store, parts.clock);
  const storeHealth = new StoreHealth(parts.store, parts.clock, uptime);
  const report = (error: unknown): void => {
    storeHealth.noteFault(error);
    parts.report(error);
  };
  const presence = new Presence({ ...parts, report, relay, uptime });
  const thinking = new ThinkingQueue(think, thinkers, parts.clock);
  const limits = { ...DEFAULT_LIMITS, ...changedLimits };
  const quota = new DiskQuota(relay, parts.clock, limits);
  const site: Site = { ...parts, quota, report, io, relay, uptime, presence, thinking };
  const liveList = new LiveList(site);
  const bell = new LobbyBell(site, liveList);
  const matches = new Matches(site, () => bell.changedHere());
  const quickMatch = new QuickMatch(matches, site);
  const guards = new Guards(site, limits);
  const services: Services = {
    ...site,
    front,
    guards,
    guests: new Guests(site),
    matches,
    pacer: new Pacer(),
    liveList,
    quickMatch,
  };
  const [work, responses] = [new Work(), new Work()];

  serveSockets(services, work);
  app.use(securityHeaders());
  app.use(health(storeHealth, relay, work));
  app.use('/api', api(services, responses));
  if (webRoot) app.use(pages(webRoot, services));
  app.use(answerErrors(services));
  relay.listen((news) => {
    if (work.isClosing()) return;
    if (news.type === 'lobby') bell.changedElsewhere();
    else if (news.type === 'merged') services.guests.reconnect(news.guests);
    else if (news.type === 'rollCall' || news.type === 'here') presence.hear(news);
    else work.add(('match' in news ? matches.hear(news) : quickMatch.collect()).catch(report));
  });

  let stopTime: (() => void) | undefined;
  return {
    async listen(port: number, host: string): Promise<number> {
      await uptime.beat();
      await presence.beat();
      const bound = await listener.listen(port, host);
      stopTime = keepTime(services, bell, work);
      return bound;
    },
    sockets: () => io.engine.clientsCount,
    matchesInMemory: () => matches.inMemory,
    async close(): Promise<void> {
      stopTime?.();
      matches.close();
      thinking.close();
      await Promise.all([work.finish(), withinGrace(responses.finish())]);
      const closed = io.close();
      http.closeAllConnections();
      await withinGrace(closed);
      listener.cutAll();
      await closed;
      await work.finish();
      await presence.flush();
    },
  };
}
