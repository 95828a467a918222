import type { Outcome, Seat } from '@lairlands/core';
import type { ActionId, Condition, Technique } from '@lairlands/core/fight';

/** How two cards of one hero work together. */
export type Combination = 'guardIntoBlow' | 'setDie' | 'extraTake' | 'openThenHeavy';

/** What both editions say. `seat` is the hero who did it, and `score` is that hero's bouts and then the rival's. */
export type BoutSaying = Readonly<
  | { type: 'duelBegins'; starter: Seat }
  | {
      type: 'boutWon';
      seat: Seat;
      bout: number;
      hp: number;
      score: readonly [number, number];
      /** The most HP by which the winner trailed, if it was a long way. */
      trailed?: number;
      by?: ActionId | 'burning' | 'poisoned' | 'barbed' | 'time';
    }
  | { type: 'duelEnds'; outcome: Outcome; score: readonly [number, number] }
>;

/** Each tells of a take that has been made, and none of a die that is still to take. */
export type DuelSaying =
  | BoutSaying
  | Readonly<
      { seat: Seat } & (
        | { type: 'drafts'; own: Technique; theirs: Technique }
        | { type: 'combination'; how: Combination; cards: readonly [ActionId, ActionId] }
        | { type: 'denied'; die: number; starved: ActionId }
        /** The rival could have ended the bout with one die, and no longer can. */
        | { type: 'reprieve'; die: number; action: ActionId; hp: number }
        | { type: 'heavyBlow'; action: ActionId; lost: number; hp: number }
        | { type: 'absorbed'; action: ActionId; blocked: number }
        | { type: 'afflicts'; action: ActionId; condition: Condition }
        | { type: 'newPool'; pool: number; hp: readonly [own: number, theirs: number] }
        | { type: 'recovers'; amount: number; hp: number }
        /** One Attack on a high die would end the bout. */
        | { type: 'onTheRopes'; hp: number; isMatchPoint: boolean; isMutual: boolean }
      )
    >;
