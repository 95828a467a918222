import type { Condition, FoeKind } from './kinds.ts';

/** What an amount can grow with. `wounds`, `burning` and `poisoned` are the target's, and the rest the doer's. */
export type Measure = 'die' | 'guard' | 'spent' | 'ownWounds' | 'wounds' | 'burning' | 'poisoned';

/** `base`, plus `rate` times a measure, rounded down. */
export interface Amount {
  readonly base: number;
  readonly per?: Measure;
  readonly rate?: number;
  /** What sharpening its action adds to `base`. */
  readonly sharp?: number;
  /** Left out, harm goes to the target and help to the doer. */
  readonly on?: 'self' | 'foes' | 'friends';
}

export interface Strike extends Amount {
  readonly type: 'strike';
  readonly times?: number;
  /** It passes Guard and armour, and its target cannot mend this round. */
  readonly pierces?: true;
  readonly doubledBy?: Condition;
}

/** What can be done to any fighter, hero or monster. */
export type FighterEffect =
  | Strike
  | (Amount & { readonly type: 'guard' | 'heal' | 'pay' })
  | (Amount & { readonly type: 'afflict'; readonly condition: Condition });

export type Measured = FighterEffect | (Amount & { readonly type: 'strengthen' });

/** These change the dice that are left to spend. */
export type FaceEffect = Readonly<
  | { type: 'reshape'; into: 'opposite' | 'halves' | 'lower' }
  | { type: 'gain'; faces: readonly number[] }
  | { type: 'raise'; pips: number }
  | { type: 'topple' }
>;

/** These always change the hero's dice, whoever does them. */
export type DiceEffect = Readonly<
  FaceEffect | { type: 'roll' } | { type: 'bank'; face: number } | { type: 'tire' } | { type: 'hex' }
>;

/** All that an action, a relic or a monster can do. */
export type Effect = Measured | DiceEffect | Readonly<{ type: 'summon'; kind: FoeKind } | { type: 'perish' }>;

export function isHarmful({ type }: Effect): boolean {
  return type === 'strike' || type === 'afflict';
}

/** Whether it falls on one foe, who must be named. */
export function isAimed(effect: Effect): boolean {
  return isHarmful(effect) && !('on' in effect);
}
