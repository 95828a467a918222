import { type Dice, gameOf, type Mode, oneOf } from '@lairlands/core';
import { HERO_KINDS, heroProfile } from '@lairlands/core/battle';
import { ALL_FACTIONS } from '@lairlands/core/conquest';
import type { BotMode, BotPick } from './Bot.ts';

/** Every pick that a ruleset has, each hero under one of its usual names. */
export function legalPicks(mode: BotMode, rules: number, dice: Dice): BotPick[] {
  const heroes = HERO_KINDS.map((hero) => ({ hero, name: oneOf(dice, heroProfile(hero).names) }));
  const picks =
    mode === 'conquest'
      ? heroes.flatMap((hero) => ALL_FACTIONS.map((faction) => ({ ...hero, faction })))
      : heroes;
  return picks.filter(gameOf<Mode>({ mode, rules }).admits);
}
