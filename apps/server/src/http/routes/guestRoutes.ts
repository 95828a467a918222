import { DAY } from '@lairlands/core';
import { fail, guestSchema, moveSchema, parse, renameSchema } from '@lairlands/protocol';
import { type Request, type Response, Router } from 'express';
import { addressOf, type ProxyConfig } from '../../guards/ProxyConfig.ts';
import type { RateLimits } from '../../guards/RateLimits.ts';
import { bearerTokens, cookieNamesFor, cookieTokens } from '../../guests/credentials.ts';
import type { Admission, Guests } from '../../guests/Guests.ts';
import { send } from '../answers.ts';
import type { AsGuest } from '../requireGuest.ts';

/** Browsers cap a cookie at 400 days. Each visit renews it. */
const COOKIE_MS = 400 * DAY;

function admit(
  { secure, headers }: Request,
  response: Response,
  { guest, token }: Admission,
  bearer: boolean,
): void {
  for (const name of bearer ? [] : cookieNamesFor(token, headers))
    response.cookie(name, token, { httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_MS });
  send(response, { ok: true, name: guest.name, account: guest.account, token: bearer ? token : undefined });
}

interface Deps {
  readonly asGuest: AsGuest;
  readonly guests: Guests;
  readonly rates: RateLimits;
  readonly proxy: ProxyConfig;
}

export function guestRoutes({ asGuest, guests, rates, proxy }: Deps): Router {
  // A cookie is never traded for its token, or a script in the page could read it.
  const identify = ({ headers }: Request, bearer: boolean): Promise<Admission | undefined> =>
    guests.identify(bearer ? bearerTokens(headers) : cookieTokens(headers));
  return Router()
    .post('/guest', async (request, response) => {
      const body = parse(guestSchema, request.body);
      if (!body.ok) return send(response, body);
      const { bearer } = body.value;
      const known = await identify(request, bearer);
      const caller = { guest: known?.guest.id, address: addressOf(request, proxy) };
      const refusal = await (known ? rates.command(caller) : rates.newGuest(caller));
      if (refusal) return send(response, refusal);
      admit(request, response, known ?? (await guests.create()), bearer);
    })
    .post('/guest/move', async (request, response) => {
      const body = parse(moveSchema, request.body);
      if (!body.ok) return send(response, body);
      const refusal = await rates.newGuest({ address: addressOf(request, proxy) });
      const { secret, bearer } = body.value;
      const admission = refusal ?? (await guests.follow(secret, await identify(request, bearer)));
      if (admission.ok) admit(request, response, admission, bearer);
      else send(response, admission);
    })
    .post(
      '/guest/link',
      asGuest(async (guest) => ({ ok: true, ...(await guests.link(guest)) })),
    )
    .post(
      '/guest/name',
      asGuest(async ({ id, account }, request) => {
        if (account) return fail('hasAccount');
        const body = parse(renameSchema, request.body);
        if (!body.ok) return body;
        await guests.rename({ id, name: body.value.name });
        return { ok: true, name: body.value.name };
      }),
    );
}
