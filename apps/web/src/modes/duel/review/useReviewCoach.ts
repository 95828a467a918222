import { useStore } from 'zustand';
import { useHighlights } from '../../../match/highlights/useHighlights.ts';
import { useSession, useShown } from '../../../match/session/useSession.ts';
import type { Coach } from '../pool/Coach.ts';
import { sideName } from '../pool/recap.ts';
import { betterTakeOf, takeText } from './reviewWords.ts';
import { useReview } from './useReview.ts';

/** Points at the better take, while a replay rests just before a costly one. */
export function useReviewCoach(): Coach | undefined {
  const { player, loader } = useSession();
  const at = useStore(player.store, (position) => position.at);
  // An offer of a draw gives one turn several moments.
  const turn = useStore(loader.store, ({ replay }) => replay?.moments[at ?? -1]?.turn);
  const playing = useShown((shown) => shown.playing);
  const costly = useReview()
    .data?.flatMap((review) => review.costly)
    .find(({ duel }) => duel.turn === turn);
  const [inHighlights] = useHighlights();
  if (!costly || playing || inHighlights) return undefined;
  const { duel, take, timedOut } = costly;
  const better = betterTakeOf(costly);
  const taker = timedOut ? 'The clock' : sideName(duel.active);
  return {
    says: `${taker} took ${takeText(duel, take)}. Better was ${takeText(duel, better)}.`,
    dice: [better.die],
    // A replay is seen as a spectator sees it, from the first seat.
    [duel.active === 0 ? 'actions' : 'rivalActions']: [better.action],
  };
}
