import type { IncomingMessage } from 'node:http';
import {
  type ClientEvents,
  fail,
  handshakeSchema,
  PROTOCOL_VERSION,
  parse,
  type Refused,
} from '@lairlands/protocol';
import { dropWhenDeaf } from '../guards/dropWhenDeaf.ts';
import { addressOf, isOwnOrigin } from '../guards/Front.ts';
import { securityHeaders } from '../guards/headers.ts';
import { cookieTokens } from '../guests/credentials.ts';
import { socketsOf } from '../presence/topics.ts';
import type { Services } from '../Services.ts';
import type { Work } from '../Work.ts';
import type { GameSocket } from './GameSocket.ts';
import { type Reply, Visit } from './Visit.ts';

const EVENTS: readonly (keyof ClientEvents)[] = [
  'command',
  'watch',
  'unwatch',
  'say',
  'seek',
  'unseek',
  'watchLobby',
  'unwatchLobby',
  'ping',
];

export function serveSockets(services: Services, work: Work): void {
  const { io, guards, front, report, onAnswer } = services;
  const fault = (error: unknown): Refused => {
    report(error);
    return fail('serverFault');
  };

  io.engine.use(securityHeaders());
  io.engine.use((request: IncomingMessage, _response: unknown, next: (error?: Error) => void) => {
    const query = new URLSearchParams(request.url?.split('?')[1]);
    // JSONP is a way for a page of any origin to read a connection, and a script tag names no origin.
    if (query.has('j') || (work.isClosing() && !query.has('sid'))) next(new Error('Refused.'));
    else if (query.has('sid')) next();
    else
      void guards
        .command({ address: addressOf(request, front) })
        .then((refusal) => next(refusal && new Error(refusal.message)));
  });

  io.use((socket, next) => {
    const settle = (refusal?: Refused): void => {
      next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
      // A connection with no socket on it would count against no limit.
      if (refusal) setImmediate(() => socket.conn.close());
    };
    work.add(shakeHands(socket, services).catch(fault).then(settle));
  });

  io.on('connection', (socket) => {
    const visit = new Visit(socket, services);
    dropWhenDeaf(socket, guards.limits.backlogBytes);
    socket.onAny((event: unknown, ...args: unknown[]) => {
      // Packets that were already read still arrive after a disconnection. A client sends again what a closing server ignores.
      if (!socket.connected || work.isClosing()) return;
      const last = args.at(-1);
      // A sender that cannot be answered could never learn whether its command was saved.
      if (typeof last !== 'function') return void socket.disconnect(true);
      const reply = onAnswer ? observed(last as Reply, event, onAnswer) : (last as Reply);
      work.add(visit.handle(event, args[0], reply).catch((error) => reply(fault(error))));
    });
    socket.on('disconnect', () => {
      socket.conn.close();
      work.add(visit.end().catch(report));
    });
  });
}

function observed(reply: Reply, event: unknown, onAnswer: NonNullable<Services['onAnswer']>): Reply {
  const began = performance.now();
  // A sender chooses the name, so only known ones may become labels.
  const name = EVENTS.find((known) => known === event) ?? 'unknown';
  return (answer) => {
    reply(answer);
    onAnswer(name, answer.ok ? 'ok' : answer.code, performance.now() - began);
  };
}

async function shakeHands(
  socket: GameSocket,
  { guests, guards, presence, front }: Services,
): Promise<Refused | undefined> {
  const address = addressOf(socket.request, front);
  if (!isOwnOrigin(socket.request, front)) return fail('wrongOrigin');
  const handshake = parse(handshakeSchema, socket.handshake.auth);
  if (!handshake.ok) return handshake;
  const { protocol = PROTOCOL_VERSION, token } = handshake.value;
  if (protocol !== PROTOCOL_VERSION) return fail('outdated');
  const known = await guests.identify(token === undefined ? cookieTokens(socket.handshake.headers) : [token]);
  const tooFast = await guards.command({ guest: known?.guest.id, address });
  if (tooFast || !known) return tooFast ?? fail('unknownGuest');
  if (socket.conn.readyState !== 'open') return fail('unreachable');

  socket.data = { guest: known.guest.id, ids: known.guest.ids, address };
  // It is counted before it is judged, so that a rush of sockets cannot all slip in under the limit.
  const exits = socketsOf(socket.data).map((topic) => presence.enter(topic));
  const leave = (): void => {
    for (const exit of exits.splice(0)) exit();
  };
  socket.conn.once('close', leave);

  const refusal = await guards.socket(socket.data);
  if (refusal) leave();
  return refusal;
}
