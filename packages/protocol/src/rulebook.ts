import { gameOf, MODES, type Mode, type Modes, newestRules, RULESETS } from '@lairlands/core';
import {
  HERO_KINDS,
  type HeroKind,
  type HeroProfile,
  heroProfile,
  MONSTER_KINDS,
  type MonsterKind,
  type MonsterProfile,
  monsterProfile,
} from '@lairlands/core/battle';

export interface ModeRules<M extends Mode = Mode> {
  readonly seats: number;
  readonly newest: number;
  /** Ruleset n is at n - 1. */
  readonly rulesets: readonly Modes[M]['rules'][];
}

/** Every number of the game. The battle profiles of heroes and monsters are the same in all rulesets. */
export interface Rulebook {
  readonly modes: { readonly [M in Mode]: ModeRules<M> };
  readonly heroes: Readonly<Record<HeroKind, HeroProfile>>;
  readonly monsters: Readonly<Record<MonsterKind, MonsterProfile>>;
}

function tableOf<Key extends string, Row>(keys: readonly Key[], rowOf: (key: Key) => Row): Record<Key, Row> {
  return Object.fromEntries(keys.map((key) => [key, rowOf(key)])) as Record<Key, Row>;
}

function modeRules(mode: Mode): ModeRules {
  return { seats: gameOf({ mode }).seats, newest: newestRules(mode), rulesets: RULESETS[mode] };
}

export function rulebook(): Rulebook {
  return {
    modes: tableOf(MODES, modeRules) as Rulebook['modes'],
    heroes: tableOf(HERO_KINDS, heroProfile),
    monsters: tableOf(MONSTER_KINDS, monsterProfile),
  };
}
