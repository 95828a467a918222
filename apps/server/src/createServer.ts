import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { SECOND } from '@lairlands/core';
import { LIMITS } from '@lairlands/protocol';
import express from 'express';
import { Server } from 'socket.io';
import { NO_FRONT } from './guards/Front.ts';
import { Guards } from './guards/Guards.ts';
import { securityHeaders } from './guards/headers.ts';
import { DEFAULT_LIMITS } from './guards/limits.ts';
import { Guests } from './guests/Guests.ts';
import { answerErrors } from './http/answers.ts';
import { api } from './http/api.ts';
import { health } from './http/health.ts';
import { pages } from './http/pages.ts';
import { keepTime } from './keepTime.ts';
import { LiveList } from './lobby/LiveList.ts';
import { LobbyBell } from './lobby/LobbyBell.ts';
import { QuickMatch } from './lobby/QuickMatch.ts';
import { Matches } from './matches/Matches.ts';
import type { Parts } from './Parts.ts';
import { Presence } from './presence/Presence.ts';
import { loneRelay } from './relay/loneRelay.ts';
import type { Services } from './Services.ts';
import type { Site } from './Site.ts';
import type { GameServer } from './sockets/GameSocket.ts';
import { serveSockets } from './sockets/serveSockets.ts';
import { Uptime } from './Uptime.ts';
import { Work } from './Work.ts';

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
  limits,
  webRoot,
  ...parts
}: Parts): LairlandsServer {
  const app = express().disable('x-powered-by').set('trust proxy', front.proxies);
  const http = createHttpServer(app);
  const io: GameServer = new Server(http, {
    serveClient: false,
    maxHttpBufferSize: LIMITS.messageBytes,
    connectTimeout: 10 * SECOND,
  });
  const uptime = new Uptime(parts.store, parts.clock);
  const presence = new Presence({ ...parts, relay, uptime });
  const site: Site = { ...parts, io, relay, uptime, presence };
  const liveList = new LiveList(site);
  const bell = new LobbyBell(site, liveList);
  const matches = new Matches(site, () => bell.changedHere());
  const quickMatch = new QuickMatch(matches, site);
  const guards = new Guards(site, { ...DEFAULT_LIMITS, ...limits });
  const services: Services = {
    ...site,
    front,
    guards,
    guests: new Guests(site),
    matches,
    liveList,
    quickMatch,
  };
  const work = new Work();

  serveSockets(services, work);
  app.use(securityHeaders());
  app.use(health(site, work));
  app.use('/api', api(services, work));
  if (webRoot) app.use(pages(webRoot, services));
  app.use(answerErrors(services));
  relay.listen((news) => {
    if (work.isClosing()) return;
    if (news.type === 'lobby') bell.changedElsewhere();
    else work.add(('match' in news ? matches.hear(news) : quickMatch.collect()).catch(parts.report));
  });

  let stopTime: (() => void) | undefined;
  return {
    async listen(port: number, host: string): Promise<number> {
      await uptime.beat();
      await presence.beat();
      await once(http.listen(port, host), 'listening');
      stopTime = keepTime(services, bell, work);
      return (http.address() as AddressInfo).port;
    },
    sockets: () => io.engine.clientsCount,
    matchesInMemory: () => matches.inMemory,
    async close(): Promise<void> {
      stopTime?.();
      matches.close();
      await work.finish();
      const closed = io.close();
      http.closeAllConnections();
      await closed;
      await work.finish();
      await presence.flush();
    },
  };
}
