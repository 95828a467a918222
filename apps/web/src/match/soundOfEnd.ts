import type { Outcome, Viewer } from '@lairlands/core';
import type { Sound } from '../settings/sounds.ts';

/** A draw, a flight and a match that was called off get neither tune. A monster has no seat to win from. */
export function soundOfEnd({ winner, reason }: Outcome, viewer: Viewer): Sound {
  if (winner === undefined) return reason === 'heroFell' ? 'defeat' : 'fall';
  return viewer === winner || viewer === 'spectator' ? 'fanfare' : 'defeat';
}
