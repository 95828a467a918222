import { fail, handshakeSchema, PROTOCOL_VERSION, parse, type Refused } from '@lairlands/protocol';
import { cookieToken, type Guests } from '../guests/Guests.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Parts } from '../Parts.ts';
import type { GameServer, GameSocket } from './GameSocket.ts';
import { type Reply, Visit } from './Visit.ts';

export function serveSockets(io: GameServer, guests: Guests, matches: Matches, { report }: Parts): void {
  const fault = (error: unknown): Refused => {
    report(error);
    return fail('serverFault');
  };

  io.use(async (socket, next) => {
    const refusal = await shakeHands(socket, guests).catch(fault);
    next(refusal && Object.assign(new Error(refusal.message), { data: refusal }));
  });

  io.on('connection', (socket) => {
    const visit = new Visit(socket, matches);
    socket.onAny((event: unknown, ...args: unknown[]) => {
      // Packets that were already read still arrive after a disconnection.
      if (!socket.connected) return;
      const last = args.at(-1);
      // A sender that cannot be answered could never learn whether its command was saved.
      if (typeof last !== 'function') return void socket.disconnect(true);
      const reply = last as Reply;
      visit.handle(event, args[0], reply).catch((error) => reply(fault(error)));
    });
    socket.on('disconnect', () => void visit.end());
  });
}

async function shakeHands(socket: GameSocket, guests: Guests): Promise<Refused | undefined> {
  const handshake = parse(handshakeSchema, socket.handshake.auth);
  if (!handshake.ok) return handshake;
  const { protocol = PROTOCOL_VERSION, token } = handshake.value;
  if (protocol !== PROTOCOL_VERSION) return fail('outdated');
  const guest = await guests.identify(token ?? cookieToken(socket.handshake.headers));
  if (!guest) return fail('unknownGuest');
  socket.data.guest = guest;
  return undefined;
}
