import { type Answer, fail } from '@lairlands/protocol';
import type { Request, RequestHandler } from 'express';
import { addressOf, type ProxyConfig } from '../guards/ProxyConfig.ts';
import type { RateLimits } from '../guards/RateLimits.ts';
import type { Sanctions } from '../guards/Sanctions.ts';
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
  return (await guests.identify(bearer.length > 0 ? bearer : cookieTokens(headers), headers['user-agent']))
    ?.guest;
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

/** Like `AsGuest`, for a guest who is not banned. */
export function refuseBanned(evenIfBanned: AsGuest, sanctions: Sanctions): AsGuest {
  return (handle) =>
    evenIfBanned(
      async (guest, request, caller) => (await sanctions.whyBanned(caller)) ?? handle(guest, request, caller),
    );
}

/** Like `AsGuest`, for any guest but a bot account. */
export function refuseBots(asGuest: AsGuest): AsGuest {
  return (handle) =>
    asGuest(async (guest, ...rest) =>
      guest.account === 'bot' ? fail('notForBots') : handle(guest, ...rest),
    );
}

/** Like `AsGuest`, for a person with an account. */
export function requireAccount(asGuest: AsGuest): AsGuest {
  return refuseBots(requireHandle(asGuest));
}

/** Like `AsGuest`, for a person's account or a bot's. */
export function requireHandle(asGuest: AsGuest): AsGuest {
  return (handle) =>
    asGuest(async (guest, ...rest) => (guest.account ? handle(guest, ...rest) : fail('needsAccount')));
}

/** Makes a route that needs no guest, and is told of one if there is. */
export type AsAnyone = (
  handle: (guest: KnownGuest | undefined, request: Request) => Promise<Answer>,
) => RequestHandler;

export function allowAnyone(guests: Guests, rates: RateLimits, proxy: ProxyConfig): AsAnyone {
  return (handle) => async (request, response) => {
    const guest = await guestOf(request, guests);
    const refusal = await rates.command({ guest: guest?.id, address: addressOf(request, proxy) });
    send(response, refusal ?? (await handle(guest, request)));
  };
}
