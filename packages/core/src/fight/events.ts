import type { Fight, NextRoll, Spend, Who } from './Fight.ts';
import type { ActionId, Condition, FoeKind, Relic } from './kinds.ts';

/** What hurt someone: a fighter's blow, or something else. */
export type Cause = Who | 'burning' | 'poisoned' | 'barbed' | 'spill' | 'price';

export interface Arrival {
  readonly kind: FoeKind;
  readonly name: string;
}

/** What befalls one fighter. `hp`, `guard` and `total` are as they stand afterwards. */
export type FighterEvent<W extends Who = Who> = Readonly<
  | { type: 'hurt'; who: W; by: Cause; lost: number; blocked: number; hp: number; guard: number }
  | { type: 'guarded'; who: W; amount: number; guard: number }
  | { type: 'regained'; who: W; amount: number; hp: number }
  | { type: 'afflicted'; who: W; condition: Condition; amount: number; total: number }
>;

/** `dice` are as they stand afterwards. */
export type FightEvent = Readonly<
  | FighterEvent
  | { type: 'fightBegan'; foes: readonly Arrival[] }
  | { type: 'rolled'; round: number; dice: readonly number[] }
  | ({ type: 'spent' } & Spend)
  | { type: 'diceChanged'; dice: readonly number[] }
  | { type: 'nextRollChanged'; by: Who; change: 'tire' | 'bank' | 'hex'; next: NextRoll }
  | { type: 'dodged' | 'fell' | 'perished'; who: Who }
  | { type: 'strengthened'; who: Who; amount: number }
  | { type: 'roundEnded' }
  | { type: 'acted'; who: number; step: number; wrathful: boolean }
  | { type: 'stoodStunned' | 'trickWorked'; who: number }
  | ({ type: 'summoned'; who: number; hp: number } & Arrival)
  | { type: 'sealed'; action: ActionId }
  | { type: 'relicWorked'; relic: Relic }
  | { type: 'fightEnded'; result: 'won' | 'lost' }
>;

export interface FightStep {
  readonly fight: Fight;
  readonly events: readonly FightEvent[];
}
