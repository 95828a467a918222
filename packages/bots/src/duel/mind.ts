import { isPoolDuel } from '@lairlands/core/duel';
import type { Mind } from '../Mind.ts';
import { pickHero } from '../pickHero.ts';
import { DUELLISTS } from './duellists.ts';
import { chooseInFirstEdition } from './firstEdition.ts';

export const duelMind: Mind<'duel'> = {
  pick: (dice, rules) => pickHero('duel', dice, rules),

  plan: (duel, level, dice) => [
    isPoolDuel(duel) ? DUELLISTS[level](duel, dice) : { type: chooseInFirstEdition(duel, level, dice) },
  ],

  stillHolds: () => false,
};
