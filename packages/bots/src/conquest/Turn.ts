import { type Dice, NO_DICE } from '@lairlands/core';
import {
  type Conquest,
  enemyOf,
  type Order,
  playOrder,
  rulesOf,
  type Side,
  type UnitId,
  type UnitState,
} from '@lairlands/core/conquest';
import type { Coord } from '@lairlands/core/conquest/map';
import { destinations, isMilitary, mayMove, unitsOf } from '@lairlands/core/conquest/units';
import { Dangers } from './Dangers.ts';
import type { Style } from './Style.ts';
import { type Stakes, stakesOf } from './stakes.ts';
import { walkingIn } from './walking.ts';

/** Whether the match ends with this turn, whatever happens in it. */
function hasLastWord(view: Conquest): boolean {
  const { ages, lastRound } = rulesOf(view);
  return ages !== undefined && view.round === lastRound && view.active !== view.starter;
}

/** A turn in the planning: the orders so far, and the position that they lead to. */
export class Turn {
  state: Conquest;
  readonly orders: Order[] = [];
  /** What those orders are reckoned to be worth, in gold, against giving none. */
  gain = 0;
  /** The order that rolls dice, and so is kept for last. */
  foray: Order | undefined;
  readonly side: Side;
  readonly enemy: Side;
  readonly style: Style;
  /** The bot's own, for its whims. They have nothing to do with the match's. */
  readonly dice: Dice;
  readonly walk: (from: Coord, goal: Coord) => number;
  /** The enemy's military, as it stood when planning began. */
  readonly foes: readonly UnitState[];
  readonly stakes: Stakes;
  readonly #view: Conquest;
  #dangers: Dangers | undefined;

  constructor(view: Conquest, style: Style, dice: Dice) {
    this.state = view;
    this.style = style;
    this.dice = dice;
    this.side = view.active;
    this.enemy = enemyOf(view.active);
    this.walk = walkingIn(view);
    this.foes = unitsOf(view, this.enemy).filter(isMilitary);
    this.stakes = stakesOf(view, this.side, style.ambition);
    this.#view = view;
  }

  give(order: Order): void {
    if (order.type === 'fight' && rulesOf(this.state).forays) {
      this.foray = order;
      return;
    }
    const played = playOrder(this.state, order, NO_DICE);
    if (!played.ok) throw new Error(`A bot planned ${JSON.stringify(order)}: ${played.message}`);
    this.state = played.state;
    this.orders.push(order);
  }

  moveTo(unit: UnitState, at: Coord): void {
    if (at !== unit.at) this.give({ type: 'move', unit: unit.id, at });
  }

  own(): UnitState[] {
    return unitsOf(this.state, this.side);
  }

  gold(): number {
    return this.state.sides[this.side].gold;
  }

  /** Where the unit can end this turn, its own tile first. */
  stands(unit: UnitState): Coord[] {
    return mayMove(unit) ? [unit.at, ...destinations(this.state, unit)] : [unit.at];
  }

  danger(unit: UnitState, at: Coord, slain?: UnitId): number {
    this.#dangers ??= new Dangers(this.#view, hasLastWord(this.#view) ? [] : this.foes);
    return this.#dangers.to(this.state, unit, at, slain);
  }

  overlooks(): boolean {
    return this.style.forgetfulness > 0 && this.dice.chance(this.style.forgetfulness);
  }

  whim(): number {
    return this.style.whim > 0 ? (this.dice.between(0, 100) * this.style.whim) / 100 : 0;
  }
}
