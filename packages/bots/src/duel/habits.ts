import { oneOf } from '@lairlands/core';
import {
  foreseeTake,
  heroAt,
  isDrafting,
  legalTakes,
  type PoolDuel,
  poolDuelRulesOf,
  type Take,
} from '@lairlands/core/duel/pool';
import { best } from '../best.ts';
import type { Duellist } from './duellists.ts';

function damageOf(duel: PoolDuel, take: Take): number {
  const [before, after] = [duel, foreseeTake(poolDuelRulesOf(duel), duel, take).duel].map((each) =>
    heroAt(each, 1 - duel.active),
  );
  return before && after ? before.hp + before.guard - after.hp - after.guard : 0;
}

function isSpecial({ action }: Take): boolean {
  return action !== 'attack' && action !== 'guard';
}

/** It drafts by whim, and makes the take that its one line rates highest. */
function habit(rate: (take: Take, duel: PoolDuel) => number): Duellist {
  return (duel, dice) => {
    const take = best(legalTakes(poolDuelRulesOf(duel), duel), (each) => rate(each, duel));
    return take && !isDrafting(duel)
      ? { type: 'take', ...take }
      : { type: 'draft', technique: oneOf(dice, duel.offer) };
  };
}

/** Ways to play without thought. A good Duel lets none of them beat a player who thinks. */
export const HABITS = {
  topDieAttack: habit(({ die, action }) => 10 * die + (action === 'attack' ? 2 : Number(action === 'guard'))),
  topDieHardest: habit((take, duel) => 1000 * take.die + damageOf(duel, take)),
  hitHardest: habit((take, duel) => 10 * damageOf(duel, take) + take.die + Number(isSpecial(take))),
  techniquesFirst: habit((take, duel) => 1000 * Number(isSpecial(take)) + damageOf(duel, take) + take.die),
} as const;
