import { type BotLevel, type Dice, oneOf } from '@lairlands/core';
import { HERO_CHOICES, type HeroChoice, heroProfile, mends } from '@lairlands/core/battle';
import { type Duel, duellistAt, duelOdds, whyNotInDuel } from '@lairlands/core/duel';

/** How often each level takes the solver's advice. Otherwise it chooses by whim. */
const CARE: Record<BotLevel, number> = { squire: 0, knight: 0.6, warlord: 1 };

export function chooseInFirstEdition(duel: Duel, level: BotLevel, dice: Dice): HeroChoice {
  if (dice.chance(CARE[level])) return duelOdds(duel).best ?? 'attack';
  const { kind, hp, maxHP } = duellistAt(duel, duel.active);
  // Not even a Squire heals with no wound.
  if (hp === maxHP && mends(heroProfile(kind).skill)) return 'attack';
  return oneOf(
    dice,
    HERO_CHOICES.filter((choice) => !whyNotInDuel(duel, choice)),
  );
}
