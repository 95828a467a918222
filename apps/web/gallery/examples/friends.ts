import type { Challenge, ChallengeLists, FriendLists } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import { matchPath } from '../../src/browser/addresses.ts';
import type { Examples } from '../Example.ts';
import { fakeApi, serving } from '../fixtures/fakeApi.ts';
import { nameFor } from '../fixtures/longest.ts';
import { REX } from '../fixtures/matches.ts';
import { openRated, rivalProfile } from '../fixtures/ratings.ts';
import { page } from '../scenes.tsx';
import { click, see, seeElement } from '../steps.ts';

function challenge(match: string, rival: string): Challenge {
  const options = { size: 13, fog: true, spectators: 'delayed' } as const;
  return {
    match,
    rival: nameFor(rival),
    mode: 'conquest',
    rules: 2,
    options,
    clock: 120,
    listed: true,
    rated: true,
  };
}

function club(): FriendLists {
  return {
    following: [
      { handle: nameFor('Brynja'), online: true, followsYou: true },
      { handle: 'Cormac', online: true, followsYou: false, playing: { mode: 'conquest', match: 'ABCD2345' } },
      { handle: 'Dov', online: false, followsYou: true },
    ],
    followers: [nameFor('Esk')],
  };
}

/** A server on which the guest has an account. */
function signedIn(lists: Partial<ChallengeLists> = {}, friends?: FriendLists): Partial<Api> {
  return {
    greet: async () => ({ ok: true, name: nameFor('Ada'), account: true }),
    ratings: { ...fakeApi.ratings, profile: async () => ({ ok: true, ...rivalProfile() }) },
    challenges: {
      ...fakeApi.challenges,
      list: async () => ({ ok: true, received: [], sent: [], declined: [], ...lists }),
    },
    ...(friends && { friends: { ...fakeApi.friends, list: async () => ({ ok: true, ...friends }) } }),
  };
}

export const FRIENDS: Examples = {
  'As a guest': () => page('/friends', {}, see('Claim a handle')),
  'Nobody yet': () => page('/friends', signedIn(), see('You follow nobody'), click('Show my profile')),
  Club: () =>
    page(
      '/friends',
      signedIn(
        {
          received: [challenge('AAAA2222', 'Brynja')],
          sent: [challenge('BBBB3333', 'Cormac')],
          declined: [challenge('CCCC4444', 'Dov')],
        },
        club(),
      ),
      see('They follow you'),
      see('Withdraw'),
    ),
  'New challenge': () =>
    page('/challenge/Brynja', signedIn(), click('Conquest'), click('Fog'), see('Spectators')),
  'Challenged at home': () =>
    page(
      '/',
      signedIn({ received: [challenge('AAAA2222', 'Brynja'), challenge('BBBB3333', 'Cormac')] }),
      see('Decline'),
    ),
  'Challenged twice': () => {
    const played = openRated({ mode: 'duel', options: {} }, [REX]);
    const received = [challenge(played.code, 'Brynja'), challenge('BBBB3333', 'Cormac')];
    const api = { ...serving(played), ...signedIn({ received }) };
    return page(matchPath(played.code), api, see('Decline'), seeElement('aside'));
  },
};
