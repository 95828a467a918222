import { DAY, SECOND } from '@lairlands/core';
import type { Examples, Step } from '../Example.ts';
import { nameFor } from '../fixtures/longest.ts';
import {
  ADA,
  duel,
  midDuel,
  midFirstDuel,
  openDuel,
  plainly,
  SQUIRE,
  wholeDuel,
  wholeFirstDuel,
} from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { POOL_RULES, type PoolSetup, poolDuelOf, WORDIEST } from '../fixtures/poolDuels.ts';
import { match, page } from '../scenes.tsx';
import { click, found, see, seeElement, takeDie } from '../steps.ts';

function winner(): number {
  return wholeDuel().match.outcome?.winner ?? 0;
}

function outOfTime(): Played<'duel'> {
  const played = duel();
  while (!played.match.outcome) played.timeOut();
  return played;
}

/** As much as a bout can hold. */
function crowded(setup: PoolSetup = {}, clock?: number): Played<'duel'> {
  const [blue, red] = [WORDIEST.slice(0, 3), WORDIEST.slice(3, 6)];
  return duel(undefined, clock).rigged(
    poolDuelOf({
      bout: 3,
      pool: POOL_RULES.lastPool - 1,
      dice: [1, 1, 2, 3, 3, 4, 6],
      banked: [6],
      blue: { name: nameFor('Rowan'), techniques: blue, bouts: 1, hp: 140, guard: 25, poisoned: 18 },
      red: {
        name: nameFor('Morgana'),
        techniques: red,
        bouts: 1,
        hp: 9,
        stunned: 1,
        open: 2,
        spent: [{ die: 2, action: 'skill' }],
      },
      ...setup,
    }),
  );
}

/** Blue has drafted a third technique, and red is to. */
function lastDraft(): Played<'duel'> {
  const [blue, red] = [WORDIEST.slice(0, 2), WORDIEST.slice(2, 4)];
  const position = poolDuelOf({
    bout: 2,
    active: 1,
    blue: { techniques: blue, bouts: 1, hp: 1 },
    red: { techniques: red },
  });
  return duel()
    .rigged(position)
    .play(plainly, ({ game }) => game?.bout === 3 && game.active === 1);
}

function chooseOffer(): Step {
  return async () =>
    (await found('an offer', () => document.querySelector<HTMLElement>('[data-offer="open"]'))).click();
}

export const DUEL: Examples = {
  Setup: () => page('/duel', {}, see('Invite a friend')),
  Pick: () => match(openDuel(), 0, {}, see('Choose your hero')),
  'Waiting for the rival’s pick': () =>
    match(openDuel().pick(0, { hero: 'thief', name: 'Rowan' }), 0, {}, see('You picked')),
  'First draft': () => match(duel([ADA, SQUIRE]), 0, {}, see('Draft a technique')),
  'Last draft': () =>
    match(lastDraft(), 1, {}, chooseOffer(), seeElement('[data-offer][aria-pressed="true"]')),
  'Own turn': () => match(midDuel(), 0, {}, see('Your turn')),
  'Lethal take in hand': () => match(crowded(), 0, {}, takeDie(6), click('Attack'), see('Take the 6 for')),
  'Rival’s turn, a day a turn': () =>
    match(crowded({ active: 1, pool: POOL_RULES.lastPool }, DAY / SECOND), 0, {}, see('Last pool')),
  'Every notice at once': () => {
    const played = midDuel().timeOut().give(1, { type: 'offerDraw' });
    const now = (played.match.deadline ?? 0) - 15 * SECOND;
    return match(played, 0, { away: { 1: 0 }, now }, see('Your time ran out'), see('Decline'));
  },
  Spectator: () => match(crowded(), 'spectator', { watching: 4 }, takeDie(3), see('what the 3 would do')),
  Victory: () => match(wholeDuel(), winner(), {}, see('Victory')),
  Defeat: () => match(wholeDuel(), 1 - winner(), {}, see('Defeat')),
  Resigned: () => match(midDuel().give(1, { type: 'resign' }), 0, {}, see('resigned')),
  'Draw agreed': () =>
    match(
      midDuel().give(0, { type: 'offerDraw' }).give(1, { type: 'offerDraw' }),
      0,
      {},
      see('agreed to a draw'),
    ),
  'Out of time': () => match(outOfTime(), 0, {}, see('turns in a row')),
  'Win claimed': () => match(midDuel().give(0, { type: 'claim' }), 0, {}, see('was claimed')),
  Abandoned: () =>
    match(
      duel([ADA, SQUIRE])
        .play(plainly, ({ game }) => game?.turn === 4)
        .timeOut(),
      0,
      {},
      see('abandoned'),
    ),
  'End for a spectator': () => match(wholeDuel(), 'spectator', {}, see('wins for')),
  Replay: () => match(wholeDuel(), 0, {}, click('Step back'), see('Result')),
  'First edition: own turn': () => match(midFirstDuel(), 0, {}, see('Your turn')),
  'First edition: spectator looking back': () =>
    match(midFirstDuel(), 'spectator', {}, click('Look back'), see('Back to live')),
  'First edition: spectator': () => match(midFirstDuel(), 'spectator', { watching: 4 }, see('Blue’s turn')),
  'First edition: review': () => match(wholeFirstDuel(), 0, {}, click('Review')),
};
