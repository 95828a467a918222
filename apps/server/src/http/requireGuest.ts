import { type Answer, fail } from '@lairlands/protocol';
import type { Request, RequestHandler } from 'express';
import { addressOf, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Caller } from '../guests/Caller.ts';
import { bearerTokens, cookieTokens } from '../guests/credentials.ts';
import type { Guests } from '../guests/Guests.ts';
import type { KnownGuest } from '../store/GuestStore.ts';
import { send } from './answers.ts';

/** Makes a route that only a known guest who is within the limits gets through to. */
export type AsGuest = (
  handle: (guest: KnownGuest, request: Request, caller: Caller) => Promise<Answer>,
) => RequestHandler;

export async function guestOf({ headers }: Request, guests: Guests): Promise<KnownGuest | undefined> {
  const bearer = bearerTokens(headers);
  return (await guests.identify(bearer.length > 0 ? bearer : cookieTokens(headers)))?.guest;
}

export function requireGuest(guests: Guests, rates: RateLimits, proxy: ProxyConfig): AsGuest {
  return (handle) => async (request, response) => {
    const guest = await guestOf(request, guests);
    const address = addressOf(request, proxy);
    const refusal = await rates.command({ guest: guest?.id, address });
    if (refusal || !guest) return send(response, refusal ?? fail('unknownGuest'));
    send(response, await handle(guest, request, { guest: guest.id, ids: guest.ids, address }));
  };
}
