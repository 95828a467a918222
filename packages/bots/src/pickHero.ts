import { type Dice, gameOf, type HeroPick, oneOf } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';

/** Any hero that the ruleset has, under one of its usual names. */
export function pickHero(mode: 'duel' | 'delve', dice: Dice, rules?: number): HeroPick {
  const game = gameOf({ mode, rules });
  const hero = oneOf(
    dice,
    HERO_KINDS.filter((hero) => game.admits({ hero, name: '' })),
  );
  return { hero, name: oneOf(dice, heroProfile(hero).names) };
}
