import { gameOf, oneOf } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';
import { isPoolDuel } from '@lairlands/core/duel';
import type { Mind } from '../Mind.ts';
import { DUELLISTS } from './duellists.ts';
import { chooseInFirstEdition } from './firstEdition.ts';

export const duelMind: Mind<'duel'> = {
  pick: (dice, rules) => {
    const game = gameOf({ mode: 'duel', rules });
    const hero = oneOf(
      dice,
      HERO_KINDS.filter((hero) => game.admits({ hero, name: '' })),
    );
    return { hero, name: oneOf(dice, heroProfile(hero).names) };
  },

  plan: (duel, level, dice) => [
    isPoolDuel(duel) ? DUELLISTS[level](duel, dice) : { type: chooseInFirstEdition(duel, level, dice) },
  ],

  stillHolds: () => false,
};
