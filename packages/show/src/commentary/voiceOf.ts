import type { MatchView } from '@lairlands/core';
import { hasPool } from '@lairlands/core/duel';
import { FIRST_DUEL_VOICE, HUNT_VOICE } from './battle/voices.ts';
import { CONQUEST_VOICE } from './conquest/voice.ts';
import { DELVE_VOICE } from './delve/voice.ts';
import { DUEL_VOICE } from './duel/voice.ts';
import type { Saying } from './Saying.ts';
import type { Voice } from './Voice.ts';

export type AnyGame = NonNullable<MatchView['game']>;

/** A voice is only ever handed the positions and sayings of its own game. */
export function voiceOf(view: MatchView): Voice<AnyGame, Saying> {
  const duel = hasPool(view) ? DUEL_VOICE : FIRST_DUEL_VOICE;
  return { conquest: CONQUEST_VOICE, delve: DELVE_VOICE, hunt: HUNT_VOICE, duel }[view.mode];
}

/** The position to take names from. There is none before the start. */
export function castOf(view: MatchView): AnyGame | undefined {
  return view.game && (voiceOf(view).cast?.(view.game, view) ?? view.game);
}
