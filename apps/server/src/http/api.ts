import { hasBots } from '@lairlands/bots';
import {
  type Answer,
  fail,
  guestSchema,
  LIMITS,
  parse,
  parseNewMatch,
  type Refused,
} from '@lairlands/protocol';
import express, {
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from 'express';
import { bearerToken, cookieToken, GUEST_COOKIE, type Guests } from '../guests/Guests.ts';
import { lobbyFor } from '../matches/lobby.ts';
import type { Matches } from '../matches/Matches.ts';
import type { Parts } from '../Parts.ts';
import type { Guest } from '../store/Store.ts';

/** Browsers cap a cookie at 400 days. Each visit renews it. */
const COOKIE_MS = 400 * 24 * 3_600_000;

const STATUS: Partial<Record<Refused['code'], number>> = {
  unknownGuest: 401,
  unknownRoute: 404,
  serverFault: 500,
};

function send<T>(response: Response, answer: Answer<T>): void {
  response
    .status(answer.ok ? 200 : (STATUS[answer.code] ?? 400))
    .set('cache-control', 'no-store')
    .json(answer);
}

export function api(guests: Guests, matches: Matches, parts: Parts): Router {
  const asGuest =
    (handle: (guest: Guest, body: unknown) => Promise<Answer>): RequestHandler =>
    async ({ headers, body }, response) => {
      const guest = await guests.identify(bearerToken(headers) ?? cookieToken(headers));
      send(response, guest ? await handle(guest, body) : fail('unknownGuest'));
    };

  return Router()
    .use(express.json({ limit: LIMITS.messageBytes }))
    .post('/guest', async ({ headers, body, secure }, response) => {
      const request = parse(guestSchema, body);
      if (!request.ok) return send(response, request);
      const { bearer } = request.value;
      // A cookie is never traded for its token, or a script in the page could read it.
      const { guest, token } = await guests.admit(bearer ? bearerToken(headers) : cookieToken(headers));
      if (!bearer)
        response.cookie(GUEST_COOKIE, token, { httpOnly: true, sameSite: 'lax', secure, maxAge: COOKIE_MS });
      send(response, { ok: true, name: guest.name, token: bearer ? token : undefined });
    })
    .get(
      '/lobby',
      asGuest(async ({ id }) => ({ ok: true, ...(await lobbyFor(id, matches, parts)) })),
    )
    .post(
      '/matches',
      asGuest(async ({ id, name }, body) => {
        const request = parseNewMatch(body);
        if (!request.ok) return request;
        if (request.value.bots?.length && !hasBots(request.value.mode)) return fail('noBots');
        return { ok: true, match: await matches.create({ guest: id, name }, request.value) };
      }),
    )
    .use((_request, response) => send(response, fail('unknownRoute')));
}

/** Express marks with a 4xx status what was the sender's fault: bad JSON, too large a body, a broken URL. */
export function answerErrors({ report }: Parts): express.ErrorRequestHandler {
  return (error: { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
    if (error.status !== undefined && error.status < 500) {
      response.status(error.status).json(fail('badMessage'));
    } else {
      report(error);
      send(response, fail('serverFault'));
    }
  };
}
