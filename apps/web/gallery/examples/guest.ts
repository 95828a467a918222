import type { Examples } from '../Example.ts';
import { veteranDelves } from '../fixtures/dailies.ts';
import { pageOf, unreachable } from '../fixtures/fakeApi.ts';
import { pastMatches, veteranRecord } from '../fixtures/lists.ts';
import { nameFor } from '../fixtures/longest.ts';
import { page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

export const GUEST: Examples = {
  New: () => page('/me', {}, see('Your finished matches')),
  Veteran: () =>
    page(
      '/me',
      {
        greet: async () => ({ ok: true, name: nameFor('Ada'), account: true }),
        record: async () => ({ ok: true, ...veteranRecord() }),
        delves: async () => ({ ok: true, ...veteranDelves() }),
        pastMatches: async () => ({ ok: true, ...pageOf(pastMatches(), 4) }),
      },
      see('Wins'),
      see('Open your book'),
      see('Page 1 of 4'),
    ),
  Offline: () =>
    page(
      '/me',
      { greet: unreachable, record: unreachable, pastMatches: unreachable },
      see('Your record could not'),
    ),
  'Device link: made': () => page('/me', {}, click('Make a secret link'), see('Whoever opens it')),
  'Device link: opened': () => page('/move', {}, see('Play on this device too')),
  'Device link: spent': () => page('/move', {}, click('Bring them here'), see('has been used')),
};
