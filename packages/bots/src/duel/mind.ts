import { type BotLevel, gameOf, oneOf } from '@lairlands/core';
import { heroProfile, mends } from '@lairlands/core/battle';
import { duellistAt, duelOdds, duelRulesOf } from '@lairlands/core/duel';
import type { Mind } from '../Mind.ts';

/** How often each level takes the solver's advice. Otherwise it chooses by whim. */
const CARE: Record<BotLevel, number> = { squire: 0, knight: 0.6, warlord: 1 };

export const duelMind: Mind<'duel'> = {
  pick: (dice, rules) => {
    const hero = oneOf(dice, duelRulesOf({ rules }).heroes);
    return { hero, name: oneOf(dice, heroProfile(hero).names) };
  },

  plan: (view, level, dice) => {
    if (dice.chance(CARE[level])) return [{ type: duelOdds(view).best ?? 'attack' }];
    const { kind, hp, maxHP } = duellistAt(view, view.active);
    // Not even a Squire heals with no wound.
    return [
      hp === maxHP && mends(heroProfile(kind).skill)
        ? { type: 'attack' }
        : oneOf(dice, gameOf({ mode: 'duel', rules: view.rules }).legalOrders(view)),
    ];
  },

  stillHolds: () => false,
};
