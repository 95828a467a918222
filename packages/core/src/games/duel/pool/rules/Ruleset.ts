import type { HeroKind } from '../../../../battle/roster.ts';
import type { FaceEffect, FighterEffect } from '../../../../fight/Effect.ts';
import type { Technique } from '../../../../fight/kinds.ts';
import type { Ruleset } from '../../../Ruleset.ts';

/** Nothing here rolls a die, so a pool can be read to its end. */
export type DuelEffect = FighterEffect | FaceEffect | { readonly type: 'bank'; readonly face: number };

export interface DuelCard {
  readonly title: string;
  /** The faces that it takes. */
  readonly faces: readonly number[];
  readonly effects: readonly DuelEffect[];
  /** Its player takes the next die too, if the pool has one. */
  readonly swift?: true;
}

export interface DuellistCard {
  readonly hp: number;
  readonly attack: DuelCard;
  readonly guard: DuelCard;
  readonly skill: DuelCard;
}

export interface PoolDuelRules extends Ruleset {
  readonly heroes: Readonly<Record<HeroKind, DuellistCard>>;
  /** The deck that the drafts come from. Any hero can use any of them. */
  readonly techniques: Readonly<Partial<Record<Technique, DuelCard>>>;
  readonly boutsToWin: number;
  /** How many dice are rolled for a pool. */
  readonly pool: number;
  /** How many techniques are laid out before a bout. */
  readonly laidOut: number;
  /** The Guard with which the player who takes second begins a bout. */
  readonly secondGuard: number;
  /** When this pool of a bout is empty, the hero with the greater share of HP wins it. */
  readonly lastPool: number;
  /** The milliseconds that a draft has beyond a take. */
  readonly draftTime: number;
}
