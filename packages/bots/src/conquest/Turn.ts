import { type Dice, NO_DICE } from '@lairlands/core';
import {
  type Conquest,
  enemyOf,
  type Order,
  playOrder,
  type Side,
  type UnitId,
  type UnitState,
} from '@lairlands/core/conquest';
import { exposureOf, strikeZone } from '@lairlands/core/conquest/advice';
import type { Coord } from '@lairlands/core/conquest/map';
import { skillOf } from '@lairlands/core/conquest/orders';
import { destinations, isMilitary, mayMove, statsOf, unitsOf } from '@lairlands/core/conquest/units';
import type { Style } from './Style.ts';
import { walkingIn } from './walking.ts';

/** A turn in the planning: the orders so far, and the position that they lead to. */
export class Turn {
  state: Conquest;
  readonly orders: Order[] = [];
  readonly side: Side;
  readonly enemy: Side;
  readonly style: Style;
  /** The bot's own, for its whims. They have nothing to do with the match's. */
  readonly dice: Dice;
  readonly walk: (from: Coord, goal: Coord) => number;
  /** The enemy's military, as it stood when planning began. */
  readonly foes: readonly UnitState[];
  readonly #threats = new Map<UnitId, { zone: Set<Coord>; blow: number }>();
  readonly #danger = new Map<Coord, number>();

  constructor(view: Conquest, style: Style, dice: Dice) {
    this.state = view;
    this.style = style;
    this.dice = dice;
    this.side = view.active;
    this.enemy = enemyOf(view.active);
    this.walk = walkingIn(view);
    this.foes = unitsOf(view, this.enemy).filter(isMilitary);
    for (const foe of this.foes) {
      const threat = { zone: strikeZone(view, foe), blow: hardestBlow(view, foe) };
      this.#threats.set(foe.id, threat);
      this.#spread(threat.zone, threat.blow);
    }
  }

  give(order: Order): void {
    const played = playOrder(this.state, order, NO_DICE);
    if (!played.ok) throw new Error(`A bot planned ${JSON.stringify(order)}: ${played.message}`);
    this.state = played.state;
    this.orders.push(order);
    for (const [id, { zone, blow }] of this.#threats) {
      if (this.state.units[id]) continue;
      this.#spread(zone, -blow);
      this.#threats.delete(id);
    }
  }

  moveTo(unit: UnitState, at: Coord): void {
    if (at !== unit.at) this.give({ type: 'move', unit: unit.id, at });
  }

  own(): UnitState[] {
    return unitsOf(this.state, this.side);
  }

  /** Where the unit can end this turn, its own tile first. */
  stands(unit: UnitState): Coord[] {
    return mayMove(unit) ? [unit.at, ...destinations(this.state, unit)] : [unit.at];
  }

  /** The damage that the unit would take on a tile if every enemy that can reach it did, but for `slain`. */
  danger({ side, kind }: UnitState, at: Coord, slain?: UnitId): number {
    const spared = slain ? this.#threats.get(slain) : undefined;
    const blows = (this.#danger.get(at) ?? 0) - (spared?.zone.has(at) ? spared.blow : 0);
    return blows > 0 ? blows * exposureOf(this.state, { side, kind, at }) : 0;
  }

  overlooks(): boolean {
    return this.style.forgetfulness > 0 && this.dice.chance(this.style.forgetfulness);
  }

  whim(): number {
    return this.style.whim > 0 ? (this.dice.between(0, 100) * this.style.whim) / 100 : 0;
  }

  #spread(zone: Set<Coord>, blow: number): void {
    for (const at of zone) this.#danger.set(at, (this.#danger.get(at) ?? 0) + blow);
  }
}

/** The strength that a foe is feared for: its skill, if that will be ready, or else its attack. */
export function hardestBlow(state: Conquest, unit: UnitState): number {
  const { attack } = statsOf(state, unit);
  const skill = skillOf(state, unit.side);
  const nextRound = state.round + (unit.side === state.starter ? 1 : 0);
  if (unit.kind !== 'hero' || skill.type !== 'strike' || state.sides[unit.side].skillReady > nextRound)
    return attack;
  return skill.damage + (skill.again ? attack : 0);
}
