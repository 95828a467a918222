import type { Mode } from '@lairlands/core';
import { fail } from '@lairlands/protocol';
import type { Examples, Scene, Step } from '../Example.ts';
import { fakeApi } from '../fixtures/fakeApi.ts';
import { midConquest, midDuel, wholeDuel } from '../fixtures/matches.ts';
import type { Played } from '../fixtures/Played.ts';
import { lostRun } from '../fixtures/runs.ts';
import { type Audience, showing } from '../fixtures/showing.ts';
import { match } from '../scenes.tsx';
import { click, see, seeElement } from '../steps.ts';

const CROWD: Audience = { guesses: [7, 4] };
const ON_AIR = seeElement('[aria-label^="Chance to win"]');

function watched<M extends Mode>(played: Played<M>, audience: Audience, ...steps: Step[]): Scene {
  const api = { shows: showing(played, audience) };
  return match(played, 'spectator', { watching: 12, api }, ON_AIR, ...steps);
}

function midFight(): Played<'delve'> {
  return lostRun().at(({ game }) => game && game.visits.length > 2 && game.stage.type === 'fight');
}

function takeTheCamera(): void {
  document.querySelector('[data-pans]')?.dispatchEvent(new PointerEvent('pointerdown'));
}

function guessedThenEnded(): Scene {
  const played = midDuel();
  const resign = (): void => void played.give(1, { type: 'resign' });
  return watched(played, { ...CROWD, guess: 0 }, resign, see('You guessed right'));
}

export const SHOW: Examples = {
  'Duel: late arrival': () => watched(midDuel(), CROWD, see('The story so far')),
  'Duel: a turn behind': () => watched(midDuel(), CROWD, click('Back a turn'), see('Go live')),
  'Duel: earlier lines': () => watched(midDuel(), CROWD, click('Commentary'), see('not the players')),
  'Duel: guessed right': guessedThenEnded,
  'Duel: replay': () => match(wholeDuel(), 0, {}, click('Step back'), ON_AIR),
  'Delve: cheers and a guess': () =>
    watched(
      midFight(),
      { ...CROWD, cheers: { clap: 2, fire: 1 } },
      click('Cheer, or guess'),
      click('The dungeon'),
      see('Yours · 5 of 12'),
    ),
  'Conquest: camera taken over': () =>
    watched(
      midConquest(),
      CROWD,
      click('Close'),
      seeElement('[data-director]'),
      takeTheCamera,
      seeElement('[data-director]:not([hidden])'),
    ),
  Refused: () => {
    const watch: typeof fakeApi.shows.watch = (_, { onRefused }) => {
      onRefused?.(fail('unreachable'));
      return () => {};
    };
    const api = { shows: { ...fakeApi.shows, watch } };
    return match(midDuel(), 'spectator', { api }, see(fail('unreachable').message));
  },
};
