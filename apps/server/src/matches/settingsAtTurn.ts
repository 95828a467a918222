import { applyPatch, gameOf, type Match, type MatchSettings, playOnFrom } from '@lairlands/core';
import { type Answer, fail } from '@lairlands/protocol';
import type { Step } from '../store/Step.ts';

/** The settings of a match that begins where a turn of this log did. It reads no further than that turn. */
export async function settingsAtTurn(
  opening: Match,
  pages: AsyncIterable<readonly Step[]>,
  turn: number,
): Promise<Answer<{ settings: MatchSettings }>> {
  let match = opening;
  for await (const page of pages)
    for (const { patch } of page) {
      match = applyPatch(match, patch);
      if (match.outcome) return fail('unknownTurn');
      const settings = match.game && gameOf(match).turn(match.game).number === turn && playOnFrom(match);
      if (settings) return { ok: true, settings };
    }
  return fail('unknownTurn');
}
