import type { Examples } from '../Example.ts';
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
import { match, page } from '../scenes.tsx';
import { click, see } from '../steps.ts';

function winner(): number {
  return wholeDuel().match.outcome?.winner ?? 0;
}

function outOfTime(): Played<'duel'> {
  const played = duel();
  while (!played.match.outcome) played.timeOut();
  return played;
}

export const DUEL: Examples = {
  Setup: () => page('/duel', {}, see('Invite a friend')),
  Pick: () => match(openDuel(), 0, {}, see('Choose your hero')),
  'Waiting for the rival’s pick': () =>
    match(openDuel().pick(0, { hero: 'thief', name: 'Rowan' }), 0, {}, see('You picked')),
  'Own turn': () => match(midDuel(), 0, {}, see('Your turn')),
  'Rival’s turn': () => match(midDuel(), 1),
  'Every notice at once': () =>
    match(
      midDuel().timeOut().give(1, { type: 'offerDraw' }),
      0,
      { away: { 1: 0 } },
      see('Your time ran out'),
      see('Decline'),
    ),
  'Against a bot': () => match(duel([ADA, SQUIRE]), 0, {}, see('Your turn')),
  Spectator: () => match(midDuel(), 'spectator', { watching: 4 }),
  'Spectator looking back': () => match(midDuel(), 'spectator', {}, click('Look back'), see('Back to live')),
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
  'First edition: spectator': () => match(midFirstDuel(), 'spectator', { watching: 4 }, see('Blue’s turn')),
  'First edition: review': () => match(wholeFirstDuel(), 0, {}, click('Review')),
};
