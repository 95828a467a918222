import { fail, handshakeSchema, PROTOCOL_VERSION, parse } from '@lairlands/protocol';
import type { Presence } from '../cluster/Presence.ts';
import { socketsOf } from '../cluster/topics.ts';
import type { Limits } from '../guards/limits.ts';
import { addressOf, isOwnOrigin, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits, Verdict } from '../guards/RateLimits.ts';
import type { Sanctions } from '../guards/Sanctions.ts';
import { cookieTokens } from '../guests/credentials.ts';
import type { GameSocket } from '../guests/GameSocket.ts';
import type { Guests } from '../guests/Guests.ts';

interface Deps {
  readonly guests: Guests;
  readonly rates: RateLimits;
  readonly sanctions: Sanctions;
  readonly presence: Presence;
  readonly proxy: ProxyConfig;
  readonly limits: Limits;
}

/** Finds out whose a new socket is, and whether they may have another. */
export async function authenticate(
  socket: GameSocket,
  { guests, rates, sanctions, presence, proxy, limits }: Deps,
): Verdict {
  const address = addressOf(socket.request, proxy);
  if (!isOwnOrigin(socket.request, proxy)) return fail('wrongOrigin');
  const handshake = parse(handshakeSchema, socket.handshake.auth);
  if (!handshake.ok) return handshake;
  const { protocol = PROTOCOL_VERSION, token } = handshake.value;
  if (protocol !== PROTOCOL_VERSION) return fail('outdated');
  const { headers } = socket.handshake;
  const known = await guests.identify(
    token === undefined ? cookieTokens(headers) : [token],
    headers['user-agent'],
  );
  const tooFast = await rates.command({ guest: known?.guest.id, address });
  if (tooFast || !known) return tooFast ?? fail('unknownGuest');
  if (socket.conn.readyState !== 'open') return fail('unreachable');

  const { id, ids, tokenHash, account } = known.guest;
  socket.data = { guest: id, ids, address, tokenHash, isBot: account === 'bot' };
  const [ofGuest, ofAddress] = socketsOf(socket.data);
  // It is counted before it is judged, so that a rush of sockets cannot all slip in under the limit.
  const exits = [ofGuest, ofAddress].map((topic) => presence.enter(topic));
  const leave = (): void => {
    for (const exit of exits.splice(0)) exit();
  };
  socket.conn.once('close', leave);

  const allowed = new Map([
    [ofGuest, limits.socketsPerGuest],
    [ofAddress, limits.socketsPerAddress],
  ]);
  // A ban is asked for last: one that came during a later wait would find no socket to close.
  const refusal = (await presence.exceeds(allowed))
    ? fail('tooManySockets')
    : await sanctions.whyBanned(socket.data);
  if (refusal) leave();
  return refusal;
}
