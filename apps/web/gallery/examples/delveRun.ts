import { fail } from '@lairlands/protocol';
import type { Examples } from '../Example.ts';
import { inRoom, lostRun, openRun, veteran, wonRun } from '../fixtures/runs.ts';
import { match } from '../scenes.tsx';
import { click, see, seeElement } from '../steps.ts';

const DAILY = {
  depth: 2,
  daily: { day: '2026-03-14', hero: 'warrior', commitment: 'c0'.repeat(32) },
} as const;

/** Waits until a room's controls take a press. */
const armed = seeElement('main :not(.early) > footer');

export const DELVE_RUN: Examples = {
  Pick: () => match(openRun(DAILY), 0, {}, see('The hero of the day')),
  Doors: () => match(veteran(), 0, {}, click('Room 6'), see('The stairs beyond')),
  'Map, for a spectator': () =>
    match(inRoom('camp'), 'spectator', { watching: 12 }, click('Map'), click('Room 1'), see('It cost')),
  Kit: () => match(veteran(), 0, {}, click('Kit'), see('Horseshoe')),
  'A fourth technique': () =>
    match(
      inRoom('hard', { type: 'spoils', picks: 1, offers: [{ type: 'technique', technique: 'riposte' }] }),
      0,
      {},
      armed,
      click('Riposte'),
      see('to forget'),
    ),
  Sharpening: () => match(inRoom('camp'), 0, {}, armed, click('Sharpen'), see('becomes')),
  Trader: () => match(inRoom('trader'), 0, {}, see('gold to spend')),
  Shrine: () =>
    match(
      inRoom('shrine', {
        type: 'shrine',
        picks: 1,
        offers: [{ type: 'bargain', bargain: 'bloodPact', relic: 'chalice' }],
      }),
      0,
      {},
      see('Accept'),
    ),
  Death: () => match(lostRun(), 0, {}, see('See this round')),
  'Daily victory': () => match(wonRun(DAILY), 0, {}, see('Victory'), see('No round was found')),
  'Daily dice, before midnight': () =>
    match(
      wonRun(DAILY),
      0,
      { api: { file: async () => fail('dailySealed') } },
      click('Check the dice'),
      see('The rest waits'),
    ),
  'A choice in a replay': () =>
    match(
      inRoom('hard', {
        type: 'hoard',
        picks: 1,
        offers: (['fang', 'leech', 'boots'] as const).map((relic) => ({ type: 'relic', relic })),
      }).order({ type: 'take', offer: 1 }),
      'spectator',
      { watching: 12 },
      click('Back a turn'),
      see('Chosen'),
    ),
};
