import { type BotLevel, type Dice, oneOf } from '@lairlands/core';
import { isDrafting, type PoolDuel, type PoolDuelOrder } from '@lairlands/core/duel/pool';
import { best } from '../best.ts';
import { worthOfTechnique } from './drafting.ts';
import { bestTake, weighTakes } from './search.ts';

export type Duellist = (duel: PoolDuel, dice: Dice) => PoolDuelOrder;

/** The most by which the Squire misjudges a take, in HP. */
const WHIM = 90;

/** It sees only its own take, as a beginner does, and not always clearly. */
const squire: Duellist = (duel, dice) => {
  const chosen = isDrafting(duel)
    ? undefined
    : best(weighTakes(duel, 1), ({ edge }) => edge + dice.between(0, WHIM));
  return chosen ? { type: 'take', ...chosen.take } : { type: 'draft', technique: oneOf(dice, duel.offer) };
};

function searching(depth: number): Duellist {
  return (duel) => {
    const technique = best(duel.offer, (each) => worthOfTechnique(duel, each));
    return technique ? { type: 'draft', technique } : { type: 'take', ...bestTake(duel, depth).take };
  };
}

export const DUELLISTS: Record<BotLevel, Duellist> = {
  squire,
  knight: searching(2),
  warlord: searching(Infinity),
};
