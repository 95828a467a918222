import { once } from 'node:events';
import { createServer as createHttpServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { LIMITS } from '@lairlands/protocol';
import express from 'express';
import { Server } from 'socket.io';
import { every } from './Clock.ts';
import { Guests } from './guests/Guests.ts';
import { answerErrors, api } from './http/api.ts';
import { pages } from './http/pages.ts';
import { HEARTBEAT_MS, Matches } from './matches/Matches.ts';
import type { Parts } from './Parts.ts';
import type { GameServer } from './sockets/GameSocket.ts';
import { serveSockets } from './sockets/serveSockets.ts';

export interface LairlandsServer {
  /** Resolves with the port, which the system chooses if `port` is 0. */
  listen(port: number, host: string): Promise<number>;
  /** Leaves the store open: it belongs to the caller. */
  close(): Promise<void>;
}

/** Puts the server together. Without `webRoot` it serves only the API and the sockets. */
export function createServer(parts: Parts & { readonly webRoot?: string }): LairlandsServer {
  const app = express().disable('x-powered-by');
  const http = createHttpServer(app);
  const io: GameServer = new Server(http, { serveClient: false, maxHttpBufferSize: LIMITS.messageBytes });
  const guests = new Guests(parts.store, parts.clock);
  const matches = new Matches(io, parts);

  serveSockets(io, guests, matches, parts);
  app.get('/healthz', (_request, response) => void response.type('text').send('ok'));
  app.use('/api', api(guests, matches, parts));
  if (parts.webRoot) app.use(pages(parts.webRoot, matches));
  app.use(answerErrors(parts));
  const stopHeartbeat = every(parts.clock, HEARTBEAT_MS, () => matches.heartbeat());

  return {
    async listen(port: number, host: string): Promise<number> {
      await once(http.listen(port, host), 'listening');
      matches.heartbeat();
      return (http.address() as AddressInfo).port;
    },
    async close(): Promise<void> {
      stopHeartbeat();
      matches.close();
      const closed = io.close();
      http.closeAllConnections();
      await closed;
    },
  };
}
