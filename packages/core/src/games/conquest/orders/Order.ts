import type { BattleChoice } from '../../../battle/battle.ts';
import type { Dice } from '../../../dice/Dice.ts';
import type { ActionId, Technique } from '../../../fight/kinds.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import type { Art } from '../kinds.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import type { Conquest, RecruitKind, UnitId, UnitState } from '../state.ts';
import { unitById } from '../units/units.ts';

interface Aimed {
  readonly unit: UnitId;
  readonly at: Coord;
}

export interface Orders {
  move: Aimed;
  /** The unit's own action: found, improve, attack, or reload an empty quiver. */
  act: Aimed;
  skill: Aimed;
  /** A soldier's sideline, where it stands: improve or pillage. */
  toil: Aimed;
  /** Starts a fight with the monster of a lair. */
  fight: Aimed;
  battle: { readonly choice: BattleChoice };
  /** These three are the orders of a foray. */
  spend: { readonly die: number; readonly action: ActionId };
  endRound: unknown;
  withdraw: unknown;
  learn: { readonly art: Art };
  /** A Sacrifice names a `unit`, and an Oracle an `art`. */
  decree: { readonly unit?: UnitId; readonly art?: Art };
  grow: { readonly gift: Technique };
  recruit: { readonly at: Coord; readonly kind: RecruitKind };
  disband: { readonly unit: UnitId };
  endTurn: unknown;
}

export type Order<T extends keyof Orders = keyof Orders> = { [K in T]: { readonly type: K } & Orders[K] }[T];

export interface OrderRule<O> {
  whyNot(state: Conquest, order: O): RefusalCode | undefined;
  carryOut(draft: Draft, order: O, dice: Dice): void;
}

export function ownUnit(state: Conquest, id: UnitId): UnitState | undefined {
  const unit = state.units[id];
  return unit?.side === state.active ? unit : undefined;
}

/** A rule for a unit and a tile, with the checks that all of them share. */
export function aimedRule(rule: {
  whyNot(state: Conquest, unit: UnitState, at: Coord): RefusalCode | undefined;
  carryOut(draft: Draft, unit: UnitState, at: Coord, dice: Dice): void;
}): OrderRule<Aimed> {
  return {
    whyNot(state: Conquest, { unit: id, at }: Aimed): RefusalCode | undefined {
      const unit = ownUnit(state, id);
      if (!unit) return 'noSuchUnit';
      if (!Atlas.of(state).terrainAt(at)) return 'offMap';
      return unit.orders === 'done' ? 'unitDone' : rule.whyNot(state, unit, at);
    },
    carryOut: (draft, { unit, at }, dice) => rule.carryOut(draft, unitById(draft.state, unit), at, dice),
  };
}
