import { DAY } from '@lairlands/core';
import { guestSchema, moveSchema, pageSchema, parse, renameSchema } from '@lairlands/protocol';
import { type Request, type Response, Router } from 'express';
import { addressOf } from '../guards/Front.ts';
import { bearerTokens, cookieNamesFor, cookieTokens } from '../guests/credentials.ts';
import type { Admission } from '../guests/Guests.ts';
import type { Services } from '../Services.ts';
import { asGuest, send } from './answers.ts';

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
  send(response, { ok: true, name: guest.name, token: bearer ? token : undefined });
}

export function guestRoutes(services: Services): Router {
  const { guests, guards, store, front } = services;
  // A cookie is never traded for its token, or a script in the page could read it.
  const identify = ({ headers }: Request, bearer: boolean): Promise<Admission | undefined> =>
    guests.identify(bearer ? bearerTokens(headers) : cookieTokens(headers));
  return Router()
    .post('/', async (request, response) => {
      const body = parse(guestSchema, request.body);
      if (!body.ok) return send(response, body);
      const { bearer } = body.value;
      const known = await identify(request, bearer);
      const caller = { guest: known?.guest.id, address: addressOf(request, front) };
      const refusal = await (known ? guards.command(caller) : guards.newGuest(caller));
      if (refusal) return send(response, refusal);
      admit(request, response, known ?? (await guests.create()), bearer);
    })
    .post('/move', async (request, response) => {
      const body = parse(moveSchema, request.body);
      if (!body.ok) return send(response, body);
      const refusal = await guards.newGuest({ address: addressOf(request, front) });
      const { secret, bearer } = body.value;
      const admission = refusal ?? (await guests.follow(secret, await identify(request, bearer)));
      if (admission.ok) admit(request, response, admission, bearer);
      else send(response, admission);
    })
    .post(
      '/link',
      asGuest(services, async (guest) => ({ ok: true, ...(await guests.link(guest)) })),
    )
    .post(
      '/name',
      asGuest(services, async ({ id }, request) => {
        const body = parse(renameSchema, request.body);
        if (!body.ok) return body;
        await store.guests.rename({ id, name: body.value.name });
        return { ok: true, name: body.value.name };
      }),
    )
    .get(
      '/matches',
      asGuest(services, async ({ ids }, request) => {
        const query = parse(pageSchema, request.query);
        return query.ok ? { ok: true, ...(await store.records.past(ids, query.value.page)) } : query;
      }),
    )
    .get(
      '/record',
      asGuest(services, async ({ ids }) => ({ ok: true, ...(await store.records.record(ids)) })),
    );
}
