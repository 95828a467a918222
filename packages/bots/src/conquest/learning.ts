import { type Art, whyNot } from '@lairlands/core/conquest';
import { artRow, artsOf, isArtOpen, knows, priceOfArt } from '@lairlands/core/conquest/arts';
import { recruitRow } from '@lairlands/core/conquest/units';
import { best } from '../best.ts';
import { goldForSoldiers, worthOfPerk } from './perkWorth.ts';
import { bestSoldier, meritOf, soldiersFor } from './soldiers.ts';
import type { Turn } from './Turn.ts';
import { tastesOf } from './tastes.ts';
import { sum } from './worth.ts';

/** How many times its price an art must be worth, with and without an enemy at the gates. */
const BARGAIN = 1.2;
const BARGAIN_WHEN_PRESSED = 2.2;

/** In gold, as this bot rates it. */
export function worthOfArt(turn: Turn, art: Art): number {
  const { state, side, style, stakes } = turn;
  const { perks, cost } = artRow(state, art);
  const unlocked = soldiersFor(turn).filter((kind) => recruitRow(state, kind).needs === art);
  const usual = unlocked.length > 0 ? bestSoldier(turn) : undefined;
  // Even a unit that is no better today widens the choice.
  const choice = sum(
    unlocked,
    (kind) =>
      goldForSoldiers(turn) * (usual ? Math.max(0, meritOf(turn, kind) / meritOf(turn, usual) - 0.88) : 3),
  );
  const worth = (sum(perks, (perk) => worthOfPerk(turn, perk)) + choice) * tastesOf(state, side)[art];
  return style.learning * (worth + cost * (stakes.learning ?? 0));
}

/** Of those that it could learn: by study, or at the Oracle's `share`. */
export function bestArt(turn: Turn, score: (art: Art) => number, share?: number): Art | undefined {
  const { state, side } = turn;
  return best(
    artsOf(state).filter((art) => !knows(state, side, art) && isArtOpen(state, art, share)),
    score,
  );
}

/** Learns the best art if it is worth its price. Gives the gold to keep for it, if that is still short. */
export function learn(turn: Turn, pressed: boolean): number {
  const { state, side } = turn;
  if (state.sides[side].studied === state.round || turn.overlooks()) return 0;
  const bargain = (art: Art): number => worthOfArt(turn, art) / priceOfArt(state, side, art);
  const art = bestArt(turn, bargain);
  if (!art || bargain(art) < (pressed ? BARGAIN_WHEN_PRESSED : BARGAIN)) return 0;
  if (whyNot(state, { type: 'learn', art })) return priceOfArt(state, side, art);
  turn.give({ type: 'learn', art });
  return 0;
}
