import { SECOND } from '@lairlands/core';
import { fileOf, type MatchLog } from '@lairlands/core/replay';
import { fail, type LobbyRow, type Refused } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import { useConnection } from '../../src/api/connection.ts';
import type { Examples } from '../Example.ts';
import { pageOf, pending, unreachable } from '../fixtures/fakeApi.ts';
import { busyLobby, lobbyRow, newDelve } from '../fixtures/lists.ts';
import { conquest, duel, hunt, wholeDuel } from '../fixtures/matches.ts';
import { match, page } from '../scenes.tsx';
import { chooseFile, click, see, seeElement, skipTime } from '../steps.ts';

function refusingSearch(refusal: Refused): Partial<Api> {
  return {
    seek: (_, listener) => {
      listener(refusal);
      return () => {};
    },
  };
}

function withMine(...rows: LobbyRow[]): Partial<Api> {
  return { lobby: async () => ({ ok: true, mine: pageOf(rows), open: pageOf([]), live: pageOf([]) }) };
}

function duelWaiting(): Partial<Api> {
  return withMine(lobbyRow('MINE0001', duel(), 0));
}

function duelFile(): string {
  const { code, log } = wholeDuel();
  return JSON.stringify(fileOf(code, log as MatchLog));
}

export const PAGES: Examples = {
  'Home: empty': () => page('/', {}, see('Nobody else is playing')),
  'Home: busy': () =>
    page('/', { lobby: async () => ({ ok: true, ...busyLobby() }) }, see('Open challenges')),
  'Home: loading': () => page('/', { greet: pending, lobby: pending }, see('Looking for matches')),
  'Home: offline': () =>
    page('/', { greet: unreachable, lobby: unreachable }, see('could not be loaded'), () =>
      useConnection.setState({ connection: 'reconnecting' }),
    ),
  'Home: matches are waiting': () =>
    page(
      '/',
      withMine(
        lobbyRow('MINE0001', duel(), 0),
        lobbyRow('MINE0002', conquest(), 0),
        lobbyRow('MINE0003', newDelve(), 0),
        lobbyRow('MINE0004', conquest({ clock: 0 }), 0),
      ),
      see('Your matches'),
    ),
  'Reminder: on a page': () =>
    page('/hunt', duelWaiting(), see('Choose your hero'), see('Your rival is waiting')),
  'Reminder: in a fight': () => match(hunt(), 0, { api: duelWaiting() }, see('Your rival is waiting')),
  'Reminder: on the map': () => match(conquest(), 0, { api: duelWaiting() }, see('Your rival is waiting')),
  'Reminder: against oneself': () =>
    page('/me', withMine({ ...lobbyRow('MINE0001', duel(), 0), bothSeats: true }), see('Your other seat')),
  Rules: () =>
    page(
      '/rules',
      {},
      click('Techniques'),
      click('Monsters'),
      see('Each round your hero'),
      see('Duellists'),
      see(/glory/),
    ),
  'Quick match: searching': () => page('/quick/conquest', {}, see('Looking for a rival')),
  'Quick match: bot offer': () =>
    page('/quick/duel', {}, see('Learn it first'), skipTime(20 * SECOND), see('Nobody has come yet')),
  'Quick match: wait after an abort': () =>
    page(
      '/quick/duel',
      refusingSearch({ ...fail('abortedLately'), retryMs: 90 * SECOND }),
      see('A short wait'),
    ),
  'Quick match: refused': () =>
    page('/quick/duel', refusingSearch(fail('tooManyMatches')), see('That did not work')),
  'Quick match: left and revisited': () => {
    history.replaceState({ shownIn: performance.timeOrigin }, '');
    return page('/quick/duel', {}, see('The search has stopped'));
  },
  'File: none chosen': () => page('/replay', {}, see('Choose a file')),
  'File: not a match': () => page('/replay', {}, chooseFile('{}'), seeElement('[role="alert"]:not(:empty)')),
  'File: opened': () => page('/replay', {}, chooseFile(duelFile()), see('Match over')),
  'File: unconfirmed dice': () =>
    page('/replay', {}, chooseFile(duelFile()), click('Check the dice'), see('the file is unconfirmed')),
  'Unknown address': () => page('/nowhere', {}, see('Nothing here')),
};
