import type { Dice, Modes, Outcome, Seat, TableEvent } from '@lairlands/core';
import type { PoolDuelTypes } from '@lairlands/core/duel/pool';

export const BOT_MODES = ['duel', 'conquest', 'delve'] as const;

export type BotMode = (typeof BOT_MODES)[number];

/** The shapes of the newest editions, so that no author has to tell the two Duels apart. */
interface Shapes {
  duel: PoolDuelTypes;
  conquest: Modes['conquest'];
  delve: Modes['delve'];
}

export type View<M extends BotMode = BotMode> = Shapes[M]['view'];
export type Order<M extends BotMode = BotMode> = Shapes[M]['order'];
export type GameEvent<M extends BotMode = BotMode> = Shapes[M]['event'] | TableEvent;
export type BotPick<M extends BotMode = BotMode> = Shapes[M]['pick'];

/** A view, and the ways on from it. Its parts are copies, which can be changed without harm. */
export interface Position<M extends BotMode = BotMode> {
  readonly mode: M;
  /** The number of the ruleset. */
  readonly rules: number;
  readonly view: View<M>;
  /** The seat whose turn it is. */
  readonly active: Seat;
  /** That seat's orders, but for undo, the hint and giving up. It is empty only at the end. */
  readonly legal: Order<M>[];
  /** Present once the match is over. */
  readonly outcome: Outcome | undefined;
  /** The bot's own, which say nothing of the match's. */
  readonly dice: Dice;
  /** Plays an order on a copy, with `dice` unless it is given others. It throws for one that the rules refuse. */
  readonly tryOrder: (order: Order<M>, dice?: Dice) => Tried<M>;
}

/** The position that a tried order leads to. */
export interface Tried<M extends BotMode = BotMode> extends Position<M> {
  readonly events: GameEvent<M>[];
  /** Whether the order rolled dice, so that another try may end otherwise. */
  readonly rolled: boolean;
}

/** What a bot is asked with. */
export interface Situation<M extends BotMode = BotMode, Memory = Record<string, unknown>>
  extends Position<M> {
  readonly seat: Seat;
  /** What this seat has seen since it was last asked for an order. */
  readonly events: GameEvent<M>[];
  /** The same object for the whole match, and empty at its start. */
  readonly memory: Partial<Memory>;
}

/** The default export of a bot's file. */
export type Bot<M extends BotMode = BotMode, Memory = Record<string, unknown>> = (
  situation: Situation<M, Memory>,
) => Order<M> | Promise<Order<M>>;

/** What a bot is asked for its pick with. */
export interface Picking<M extends BotMode = BotMode, Memory = Record<string, unknown>>
  extends Pick<Situation<M, Memory>, 'mode' | 'rules' | 'seat' | 'dice' | 'memory'> {
  readonly options: Shapes[M]['options'];
  readonly legal: BotPick<M>[];
}

/** The export `pick` of a bot's file. What it leaves out is drawn by lot. */
export type Picker<M extends BotMode = BotMode, Memory = Record<string, unknown>> =
  Partial<BotPick<M>> | ((picking: Picking<M, Memory>) => Partial<BotPick<M>> | Promise<Partial<BotPick<M>>>);
