import { type BotLevel, type Dice, oneOf } from '@lairlands/core';
import { isDrafting, type PoolDuel, type PoolDuelOrder } from '@lairlands/core/duel/pool';
import { bestTake } from './search.ts';

export type Duellist = (duel: PoolDuel, dice: Dice) => PoolDuelOrder;

function searching(depth: number): Duellist {
  return (duel, dice) =>
    isDrafting(duel)
      ? { type: 'draft', technique: oneOf(dice, duel.offer) }
      : { type: 'take', ...bestTake(duel, depth).take };
}

export const DUELLISTS: Record<BotLevel, Duellist> = {
  squire: searching(1),
  knight: searching(2),
  warlord: searching(Infinity),
};
