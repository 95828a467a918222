import { SECOND } from '@lairlands/core';
import { LADDER_MARKS } from '@lairlands/protocol';
import type { Api } from '../../src/api/ApiProvider.tsx';
import type { Examples } from '../Example.ts';
import { fakeApi, serving } from '../fixtures/fakeApi.ts';
import { nameFor } from '../fixtures/longest.ts';
import { OWN_PICK, plainly, REX, RIVAL_PICK } from '../fixtures/matches.ts';
import {
  leaders,
  NEW_RATING,
  newProfile,
  openRated,
  rivalProfile,
  SETTLED,
  UNSURE,
} from '../fixtures/ratings.ts';
import { match, page } from '../scenes.tsx';
import { click, see, skipTime } from '../steps.ts';

const DUEL = { mode: 'duel', options: {} } as const;
const CONQUEST = { mode: 'conquest', options: { size: 11 } } as const;

function asAccount(ratings: Partial<Api['ratings']>): Partial<Api> {
  return {
    greet: async () => ({ ok: true, name: nameFor('Ada'), account: true }),
    ratings: { ...fakeApi.ratings, ...ratings },
  };
}

function atTable(after = { ...UNSURE, rating: 1691 }): Partial<Api> {
  const seats = [
    { seat: 0, before: UNSURE, after },
    { seat: 1, before: SETTLED, after: { ...SETTLED, rating: 1698 } },
  ];
  return asAccount({ ofMatch: async () => ({ ok: true, seats }) });
}

export const RATINGS: Examples = {
  'Profile: a rival': () =>
    page('/p/Rex', asAccount({ profile: async () => ({ ok: true, ...rivalProfile() }) }), see('By faction')),
  'Profile: new': () =>
    page(
      '/p/Ada',
      asAccount({ profile: async () => ({ ok: true, ...newProfile() }) }),
      see('no rated match'),
    ),
  Leaders: () => {
    const board = { entries: leaders(), total: 7, own: { ...SETTLED, rating: 1706, rank: 5 } };
    return page('/leaders', asAccount({ leaders: async () => ({ ok: true, ...board }) }), see('rank 5 of 7'));
  },
  'Leaders: none yet': () =>
    page(
      '/leaders?mode=conquest',
      asAccount({ leaders: async () => ({ ok: true, entries: [], total: 0, own: UNSURE }) }),
      see('About 4 more'),
    ),
  Ladder: () => {
    const entries = leaders().map((leader, index) => ({
      ...leader,
      handle: `${index}${leader.handle.slice(1)}`,
      rating: 1790 - 130 * index,
      owner: nameFor('Grace'),
      provisional: index === 2,
      online: index % 2 === 0,
    }));
    const ladder: Api['bots']['ladder'] = async (mode) => ({
      ok: true,
      entries,
      total: 7,
      marks: LADDER_MARKS[mode],
    });
    return page('/ladder', { bots: { ...fakeApi.bots, ladder } }, see('fixed mark'));
  },
  Search: () =>
    page(
      '/quick/duel',
      asAccount({ profile: async () => ({ ok: true, ...newProfile() }) }),
      click('Rated'),
      see(`${NEW_RATING.rating - 100} to`),
      skipTime(20 * SECOND),
      see('Nobody has come yet'),
    ),
  'Invitation to a guest': () =>
    page('/m/K7QM2XWD', { ...serving(openRated(DUEL, [REX])), ratings: atTable().ratings }, see('1583')),
  Picking: () => match(openRated(DUEL), 0, { api: atTable() }, see('1712')),
  Menu: () => match(openRated(DUEL), 0, { api: atTable() }, click('Menu'), see('Profile of')),
  'End of a Duel': () => {
    const played = openRated(DUEL)
      .pick(0, { hero: 'warrior', name: 'Rowan' })
      .pick(1, { hero: 'thief', name: 'Vesper' });
    return match(played.play(plainly), 0, { api: atTable() }, see('+108'), see('Review'));
  },
  'End of a Conquest': () => {
    const played = openRated(CONQUEST).pick(0, OWN_PICK).pick(1, RIVAL_PICK).give(1, { type: 'resign' });
    return match(played, 0, { api: atTable({ ...SETTLED, rating: 1640 }) }, see('on the leaderboard'));
  },
};
