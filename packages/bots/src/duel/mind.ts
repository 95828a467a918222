import { type BotLevel, GAMES, oneOf } from '@lairlands/core';
import { HERO_KINDS, heroProfile, mends } from '@lairlands/core/battle';
import { duellistAt, duelOdds } from '@lairlands/core/duel';
import type { Mind } from '../Mind.ts';

/** How often each level takes the solver's advice. Otherwise it chooses by whim. */
const CARE: Record<BotLevel, number> = { squire: 0, knight: 0.6, warlord: 1 };

export const duelMind: Mind<'duel'> = {
  pick: (dice) => {
    const hero = oneOf(dice, HERO_KINDS);
    return { hero, name: oneOf(dice, heroProfile(hero).names) };
  },

  plan: (view, level, dice) => {
    if (dice.chance(CARE[level])) return [{ type: duelOdds(view).best ?? 'attack' }];
    const { kind, hp, maxHP } = duellistAt(view, view.active);
    // Not even a Squire heals with no wound.
    return [
      hp === maxHP && mends(heroProfile(kind).skill)
        ? { type: 'attack' }
        : oneOf(dice, GAMES.duel.legalOrders(view)),
    ];
  },

  stillHolds: () => false,
};
