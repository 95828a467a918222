import type { Seat } from '@lairlands/core';
import type {
  Corner,
  Fighter,
  HeroKind,
  HeroProfile,
  MonsterKind,
  MonsterProfile,
} from '@lairlands/core/battle';
import type { ReactNode } from 'react';
import type { Tint } from '../../../art/Tint.ts';

/** What the events call a fighter. */
export type Who = Corner | Seat;

export type FighterKind = HeroKind | MonsterKind;

/** All that a stage shows of one fighter. */
export interface Combatant extends Fighter<FighterKind> {
  readonly who: Who;
  readonly tint: Tint;
  readonly profile: HeroProfile | MonsterProfile;
  readonly maxHP: number;
  /** Whoever plays this fighter, where that needs saying. */
  readonly player?: ReactNode;
  /** How often its skill can be used, or `false` if it has none in this fight. */
  readonly skillNote?: string | false;
  /** How the fight ended for it, other than by its fall. */
  readonly fate?: 'won' | 'fled';
}

/** The left one, and the right. */
export type Pair = readonly [Combatant, Combatant];
