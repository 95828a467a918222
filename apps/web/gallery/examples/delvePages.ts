import { type DailyRun, fail } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import type { Examples } from '../Example.ts';
import { busyDaily, RANKED_RUN, veteranDelves } from '../fixtures/dailies.ts';
import { pageOf } from '../fixtures/fakeApi.ts';
import { lobbyRow, newDelve } from '../fixtures/lists.ts';
import { page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

function veteran(run?: DailyRun): Partial<Api> {
  const mine = pageOf([lobbyRow('MINE0001', newDelve(), 0)]);
  return {
    daily: async () => ({ ok: true, ...busyDaily(run) }),
    delves: async () => ({ ok: true, ...veteranDelves() }),
    lobby: async () => ({ ok: true, mine, open: pageOf([]), live: pageOf([]) }),
  };
}

export const DELVE_PAGES: Examples = {
  'Start: newcomer': () => page('/delve', {}, see('New here?')),
  'Start: veteran': () => page('/delve', veteran(RANKED_RUN), see('Your best'), see('Resume')),
  'Daily: to play': () => page('/daily', veteran(), click('Is it the same'), see('Yesterday’s seed')),
  'Daily: played': () => page('/daily', veteran(RANKED_RUN), see('Rank 117 of 212')),
  'Daily: run refused': () =>
    page('/m/K7QM2XWD?watch', { watch: async () => fail('dailyUnplayed') }, see('No peeking')),
  Book: () => page('/book', veteran(), see('Personal bests')),
  'Book: a monster': () => page('/book', veteran(), click('Gremlin King'), see('at the usual depth')),
};
