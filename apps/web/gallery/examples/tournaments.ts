import { MINUTE } from '@lairlands/core';
import { fail, type TournamentView } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import type { Examples, Scene, Step } from '../Example.ts';
import { fakeApi, pageOf } from '../fixtures/fakeApi.ts';
import { lobbyRow } from '../fixtures/lists.ts';
import { nameFor } from '../fixtures/longest.ts';
import { ADA, REX } from '../fixtures/matches.ts';
import { Played } from '../fixtures/Played.ts';
import { CUP, gathering, played, troubled, viewOf } from '../fixtures/tournaments.ts';
import { match, page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

const ORGANISER = { organiser: true, entrant: 0 } as const;
const AS_ACCOUNT: Partial<Api> = { greet: async () => ({ ok: true, name: nameFor('Ada'), account: true }) };

function holding(view: TournamentView): Partial<Api> {
  return { tournaments: { ...fakeApi.tournaments, read: async () => ({ ok: true, ...view }) } };
}

function hall(view: TournamentView, ...steps: Step[]): Scene {
  return page(`/t/${CUP}`, holding(view), ...steps);
}

function wall(view: TournamentView, ...steps: Step[]): Scene {
  return page(`/t/${CUP}?projector`, holding(view), ...steps);
}

function lists(): Partial<Api> {
  const mine = pageOf([viewOf(played('knockout', 8, 5))]);
  const listed = pageOf([
    { ...gathering('swiss', 11), tournament: 'CUP00002', rated: true, startsInMs: 14 * MINUTE },
    { ...viewOf(played('roundRobin', 4)), tournament: 'CUP00003' },
  ]);
  return { tournaments: { ...fakeApi.tournaments, list: async () => ({ ok: true, mine, listed }) } };
}

function tie(): Played<'duel'> {
  return Played.open(
    { mode: 'duel', options: {}, listed: true, starter: 0, tournament: { id: CUP, arrival: 180 } },
    [ADA, REX],
  );
}

function picked(): Played<'duel'> {
  return tie().pick(0, { hero: 'warrior', name: 'Rowan' });
}

function inMatch(given: Played<'duel'>, ...steps: Step[]): Scene {
  return match(given, 0, { api: holding(gathering('knockout', 5)) }, ...steps);
}

export const TOURNAMENTS: Examples = {
  Lists: () => page('/tournaments', lists(), see('won by')),
  'New: a guest': () => page('/tournaments/new', {}, see('Claim a handle')),
  New: () => page('/tournaments/new', AS_ACCOUNT, click('More'), see('3 rounds, about')),
  Unknown: () =>
    page(
      `/t/${CUP}`,
      { tournaments: { ...fakeApi.tournaments, read: async () => fail('unknownTournament') } },
      see('No such tournament'),
    ),
  'Open: a guest': () => hall({ ...gathering('swiss', 2), startsInMs: 5 * MINUTE }, see('Your name')),
  'Open: the organiser': () => hall(gathering('knockout', 7, ORGANISER), see('You are in')),
  Knockout: () => hall(viewOf(played('knockout', 13, 8), { entrant: 1 }), see('Your match is ready')),
  'Knockout: over': () => hall(viewOf(played('knockout', 5), { entrant: 1 }), see('Champion')),
  Swiss: () =>
    hall(viewOf(troubled(played('swiss', 9, 5)), ORGANISER), click('Earlier round'), see('Corrected')),
  'Round robin': () => hall(viewOf(played('roundRobin', 5, 5), { entrant: 2 }), see('Cross table')),
  Correction: () =>
    hall(viewOf(played('swiss', 3, 0), ORGANISER), click('Correct the result'), see('A draw')),
  'Projector: open': () => wall(gathering('swiss', 20), see('Scan to join')),
  'Projector: knockout of 64': () =>
    wall(viewOf(played('knockout', 64, 14)), click('Next page'), see('Page 2 of 4')),
  'Projector: Swiss of 64': () => wall(viewOf(played('swiss', 64, 38)), see('Page 1 of 6')),
  'Projector: over': () => wall(viewOf(played('roundRobin', 5)), see('Final table')),
  'Match: picking': () => inMatch(tie(), see('forfeits')),
  'Match: no-show': () => inMatch(picked().timeOut(), see('You win by forfeit')),
  'Match: result': () =>
    inMatch(
      picked().pick(1, { hero: 'thief', name: 'Vale' }).give(1, { type: 'resign' }),
      see('Back to the tournament'),
    ),
  'Match: called from a page': () => {
    const mine = pageOf([{ ...lobbyRow('MINE0001', tie(), 0), yourTurn: true, tournament: CUP }]);
    return page(
      '/tournaments',
      { lobby: async () => ({ ok: true, mine, open: pageOf([]), live: pageOf([]) }) },
      see('Your tournament match'),
    );
  },
};
