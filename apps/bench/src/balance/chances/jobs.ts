import { sure } from '@lairlands/core';
import { outlookOf } from '@lairlands/show';
import { type Episode, episodesOf, turnStarts } from './episodesOf.ts';
import type { Forecast } from './measureForecasts.ts';
import { type Fixture, playMixed } from './playMixed.ts';

export function sampleMatch(fixture: Fixture): { readonly episodes: readonly Episode[] } {
  return { episodes: episodesOf(fixture, playMixed(fixture)) };
}

/** The chances are those that spectators are shown. */
export function forecastMatch(fixture: Fixture): Forecast {
  const { mode, rules } = fixture;
  const watched = playMixed(fixture);
  const chances = turnStarts(fixture, watched).map(
    (place) => sure(outlookOf({ mode, rules, game: watched.positions[place] }), 'a fitted model').chance,
  );
  return { chances, result: watched.result };
}
