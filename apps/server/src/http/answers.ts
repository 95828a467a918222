import { type Answer, fail, type Refused } from '@lairlands/protocol';
import type { ErrorRequestHandler, NextFunction, Request, RequestHandler, Response } from 'express';
import { addressOf } from '../guards/Front.ts';
import type { Caller } from '../guards/Guards.ts';
import { bearerTokens, cookieTokens } from '../guests/credentials.ts';
import type { Services } from '../Services.ts';
import type { KnownGuest } from '../store/GuestStore.ts';

const STATUS: Partial<Record<Refused['code'], number>> = {
  unknownGuest: 401,
  wrongOrigin: 403,
  unknownRoute: 404,
  unknownMatch: 404,
  unknownLink: 404,
  tooFast: 429,
  tooManyGuests: 429,
  tooManyMatches: 429,
  botsBusy: 429,
  tooMuchSaved: 429,
  tooManyMerged: 429,
  matchGoesOn: 409,
  serverFault: 500,
  unreachable: 503,
};

export function send<T>(response: Response, answer: Answer<T>): void {
  response
    .status(answer.ok ? 200 : (STATUS[answer.code] ?? 400))
    .set('cache-control', 'no-store')
    .json(answer);
}

/** A route for a known guest who is within the limits. */
export function asGuest(
  { guests, guards, front }: Services,
  handle: (guest: KnownGuest, request: Request, caller: Required<Caller>) => Promise<Answer>,
): RequestHandler {
  return async (request, response) => {
    const bearer = bearerTokens(request.headers);
    const known = await guests.identify(bearer.length > 0 ? bearer : cookieTokens(request.headers));
    const address = addressOf(request, front);
    const refusal = await guards.command({ guest: known?.guest.id, address });
    if (refusal || !known) return send(response, refusal ?? fail('unknownGuest'));
    send(
      response,
      await handle(known.guest, request, { guest: known.guest.id, ids: known.guest.ids, address }),
    );
  };
}

/** Express marks with a 4xx status what was the sender's fault: bad JSON, too large a body, a broken URL. */
export function answerErrors({ report }: Services): ErrorRequestHandler {
  return (error: { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
    if (error.status !== undefined && error.status < 500) {
      response.status(error.status).json(fail(error.status === 413 ? 'tooLarge' : 'badMessage'));
    } else {
      report(error);
      send(response, fail('serverFault'));
    }
  };
}
