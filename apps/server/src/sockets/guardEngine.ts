import type { IncomingMessage } from 'node:http';
import { securityHeaders } from '../guards/headers.ts';
import { addressOf, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { GameServer } from '../guests/GameSocket.ts';
import type { InFlight } from '../platform/InFlight.ts';

/** Checks each HTTP request of socket.io's transport, before there is a socket. */
export function guardEngine(io: GameServer, rates: RateLimits, proxy: ProxyConfig, inFlight: InFlight): void {
  io.engine.use(securityHeaders());
  io.engine.use((request: IncomingMessage, _response: unknown, next: (error?: Error) => void) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    // JSONP is a way for a page of any origin to read a connection, and a script tag names no origin.
    if (query.has('j') || (inFlight.isClosing() && !query.has('sid'))) next(new Error('Refused.'));
    else if (query.has('sid')) next();
    else
      void rates
        .command({ address: addressOf(request, proxy) })
        .then((refusal) => next(refusal && new Error(refusal.message)));
  });
}
