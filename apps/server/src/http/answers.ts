import { type Answer, fail, type Refused } from '@lairlands/protocol';
import type { ErrorRequestHandler, NextFunction, Request, Response } from 'express';
import type { Report } from '../platform/Report.ts';

const STATUS: Partial<Record<Refused['code'], number>> = {
  unknownGuest: 401,
  wrongOrigin: 403,
  needsAccount: 403,
  notYours: 403,
  notForBots: 403,
  unknownBot: 404,
  tooManyBots: 429,
  blocked: 403,
  wrongPassword: 401,
  wrongCode: 401,
  tooManyGuesses: 429,
  passwordsBusy: 429,
  tooManyPasskeys: 429,
  unknownSession: 404,
  unknownPasskey: 404,
  unknownPlayer: 404,
  hasAccount: 409,
  handleTaken: 409,
  notModerator: 403,
  isModerator: 403,
  banned: 403,
  silenced: 403,
  networkBarred: 403,
  unknownLine: 404,
  unknownReport: 404,
  notSanctioned: 409,
  tooManyBlocks: 429,
  dailyUnplayed: 403,
  unknownRoute: 404,
  unknownMatch: 404,
  unknownTurn: 404,
  unknownTournament: 404,
  unknownEntrant: 404,
  outOfTournament: 403,
  tournamentFull: 409,
  tournamentNotStarted: 409,
  tournamentStarted: 409,
  tournamentOver: 409,
  tooFewPlayers: 409,
  resultBuiltOn: 409,
  tooManyTournaments: 429,
  unknownLink: 404,
  tooFast: 429,
  tooManyGuests: 429,
  tooManyMatches: 429,
  botsBusy: 429,
  tooMuchSaved: 429,
  tooManyMerged: 429,
  tooManyChallenges: 429,
  tooManyFollowed: 429,
  challengeGone: 409,
  matchGoesOn: 409,
  dailySealed: 409,
  newerMatch: 409,
  serverFault: 500,
  unreachable: 503,
};

export function send<T>(response: Response, answer: Answer<T>): void {
  response
    .status(answer.ok ? 200 : (STATUS[answer.code] ?? 400))
    .set('cache-control', 'no-store')
    .json(answer);
}

/** Express marks with a 4xx status what was the sender's fault: bad JSON, too large a body, a broken URL. */
export function answerErrors(report: Report): ErrorRequestHandler {
  return (error: { status?: number }, _request: Request, response: Response, _next: NextFunction) => {
    if (error.status !== undefined && error.status < 500) {
      response.status(error.status).json(fail(error.status === 413 ? 'tooLarge' : 'badMessage'));
    } else {
      report(error);
      send(response, fail('serverFault'));
    }
  };
}
