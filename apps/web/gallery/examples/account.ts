import { DAY, HOUR } from '@lairlands/core';
import { fail, type OwnAccount, type OwnBot } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import type { Examples } from '../Example.ts';
import { fakeApi, pageOf } from '../fixtures/fakeApi.ts';
import { pastMatches } from '../fixtures/lists.ts';
import { nameFor } from '../fixtures/longest.ts';
import { NEW_RATING, SETTLED } from '../fixtures/ratings.ts';
import { page } from '../scenes.tsx';
import { click, fill, see } from '../steps.ts';

const NOW = Date.UTC(2026, 10, 14, 18, 30);
const OWNER = { ok: true, name: nameFor('Ada'), account: true } as const;
const CLAIMED = { ...OWNER, recoveryCode: '7KQ2-M9XD-4HWA-T0RC-5BNE' } as const;
const ACCOUNT: OwnAccount = {
  handle: OWNER.name,
  createdAt: NOW - 90 * DAY,
  sessions: [
    { id: '1', device: 'Firefox on Linux', createdAt: NOW - 90 * DAY, seenAt: NOW, current: true },
    { id: '2', device: 'Safari on iOS', createdAt: NOW - 12 * DAY, seenAt: NOW - 3 * HOUR, current: false },
    { id: '3', current: false },
  ],
  passkeys: [{ id: '1', device: 'Safari on iOS', createdAt: NOW - 12 * DAY, usedAt: NOW - DAY }],
};

const BOT: OwnBot = {
  handle: nameFor('Clockwork'),
  online: true,
  ratings: { duel: { ...SETTLED, rank: 3 }, conquest: NEW_RATING },
};

function serving(account: Partial<Api['account']>): Partial<Api> {
  return { account: { ...fakeApi.account, read: async () => ({ ok: true, ...ACCOUNT }), ...account } };
}

const SIGNED_IN: Partial<Api> = {
  ...serving({}),
  greet: async () => OWNER,
  bots: { ...fakeApi.bots, list: async () => ({ ok: true, bots: [BOT] }) },
};

export const ACCOUNTS: Examples = {
  Claim: () => page('/account', {}, fill('handle', OWNER.name)),
  Claimed: () =>
    page(
      '/account',
      serving({ claim: async () => CLAIMED }),
      fill('handle', OWNER.name),
      fill('newPassword', 'correct horse battery'),
      click('Claim it'),
      see('shown only once'),
    ),
  'Sign in: refused': () =>
    page(
      '/sign-in',
      {
        ...serving({ signIn: async () => fail('wrongPassword') }),
        pastMatches: async () => ({ ok: true, ...pageOf(pastMatches()) }),
      },
      fill('handle', 'Ada'),
      fill('password', 'a wrong one'),
      see('Keep the matches'),
      click('Sign in'),
      see('do not match'),
    ),
  Recover: () => page('/recover', {}, see('Recovery code')),
  'Own page': () => page('/account', SIGNED_IN, see('This one')),
  'A bot’s token': () =>
    page(
      '/account',
      SIGNED_IN,
      click('Add a bot'),
      fill('bot', nameFor('Cog')),
      click('Add it'),
      see('shown only once'),
    ),
  Deleting: () => page('/account', SIGNED_IN, click('Delete the account'), see('cannot be undone')),
  'Changing the password': () =>
    page('/account', SIGNED_IN, click('Change the password'), see('New password')),
};
