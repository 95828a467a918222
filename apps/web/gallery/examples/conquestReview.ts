import { playOnFrom, sure } from '@lairlands/core';
import type { Examples, Step } from '../Example.ts';
import { ADA, foggyConquest, SQUIRE } from '../fixtures/matches.ts';
import { Played } from '../fixtures/Played.ts';
import { match } from '../scenes.tsx';
import { click, closeDialog, see, seeElement } from '../steps.ts';

function lost(): Played<'conquest'> {
  return foggyConquest().give(0, { type: 'resign' });
}

/** `click` looks only in the first dialog that is open, so the result's is closed first. */
function openReview(): Step[] {
  return [closeDialog(), click('Review'), see('See it on the map')];
}

export const CONQUEST_REVIEW: Examples = {
  Review: () => match(lost(), 0, {}, ...openReview()),
  'On the map': () =>
    match(lost(), 0, {}, ...openReview(), click('See it on the map'), seeElement('[data-ghost]')),
  'Play on': () =>
    match(lost(), 0, {}, closeDialog(), click('Step back'), click('Play on from here'), see('fresh dice')),
  'Taking the seat': () =>
    match(
      Played.open(sure(playOnFrom(foggyConquest().match), 'a turn'), [ADA, SQUIRE]),
      0,
      {},
      see('Playing on from round 6'),
    ),
};
