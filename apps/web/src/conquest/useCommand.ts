import {
  type Conquest,
  type Coord,
  destinations,
  mayMove,
  type Order,
  type Plan,
  plansOf,
  type Side,
  sideOf,
  type UnitId,
  type UnitState,
  unitsAt,
  unitsOf,
} from '@lairlands/core/conquest';
import { useMemo, useState } from 'react';
import { type Seated, send } from '../match/matchStore.ts';

interface Selection {
  readonly at?: Coord;
  readonly unit?: UnitId;
  /** The unit that was selected just before, and could move onto this tile. */
  readonly visitor?: UnitId;
  readonly aimingSkill?: boolean;
}

/** What the viewer has selected on the map, and what that lets them do. */
export interface Command {
  readonly state: Conquest;
  /** Undefined for a spectator. */
  readonly side: Side | undefined;
  readonly myTurn: boolean;
  readonly at: Coord | undefined;
  readonly unit: UnitState | undefined;
  readonly visitor: UnitState | undefined;
  readonly aimingSkill: boolean;
  /** The selected unit is the viewer's, and it is their turn. */
  readonly commanding: boolean;
  readonly moves: readonly Coord[];
  readonly plans: ReadonlyMap<Coord, Plan>;
  /** Own units that have had no order this turn. */
  readonly idle: readonly UnitState[];
  select(selection: Selection): void;
  press(at: Coord): void;
  give(...orders: Order[]): void;
  undo(): void;
}

export function useCommand({ table, sight }: Seated<'conquest'>, state: Conquest): Command {
  const [selection, select] = useState<Selection>({});
  const side = sight.viewer === 'spectator' ? undefined : sideOf(sight.viewer);
  const myTurn = sight.view.place !== undefined;
  const unit = selection.unit ? state.units[selection.unit] : undefined;
  const commanding = myTurn && unit !== undefined && unit.side === side;
  const aimingSkill = commanding && selection.aimingSkill === true;

  const plans = useMemo(
    () => (commanding ? plansOf(state, unit, aimingSkill) : new Map<Coord, Plan>()),
    [state, unit, commanding, aimingSkill],
  );
  const moves =
    !unit || aimingSkill || sight.view.outcome || (commanding && !mayMove(unit))
      ? []
      : destinations(state, unit);
  const idle = myTurn && side ? unitsOf(state, side).filter(mayMove) : [];

  const give = (...orders: Order[]): void => {
    const last = orders.at(-1);
    const aimed = last && 'unit' in last ? last : undefined;
    // The selection keeps a tile too, so that it stays put when its unit is spent.
    select(
      aimed
        ? { unit: aimed.unit, at: 'at' in aimed ? aimed.at : undefined }
        : last?.type === 'recruit'
          ? { at: last.at }
          : {},
    );
    for (const order of orders) void send(() => table.order(order), JSON.stringify(order));
  };

  const press = (at: Coord): void => {
    const plan = plans.get(at);
    const here = unitsAt(state, at).sort((a, b) => urgency(b, side) - urgency(a, side));
    const reachable = commanding && moves.includes(at);
    if (plan && (at !== unit?.at || aimingSkill)) give(...(plan.move ? [plan.move] : []), plan.action);
    else if (reachable && state.cities[at]?.owner !== side && !here.some((other) => other.side === side))
      give({ type: 'move', unit: unit.id, at });
    else if (unit?.at === at) select({ at, unit: here[here.indexOf(unit) + 1]?.id });
    else select({ at, unit: here[0]?.id, visitor: reachable ? unit.id : undefined });
  };

  const undo = (): void => void send(() => table.order({ type: 'undo' }));
  const visitor = selection.visitor && myTurn ? state.units[selection.visitor] : undefined;
  return {
    state,
    side,
    myTurn,
    at: unit?.at ?? selection.at,
    unit,
    visitor,
    aimingSkill,
    commanding,
    moves,
    plans,
    idle,
    select,
    press,
    undo,
    give,
  };
}

/** In a stack, a click finds one's own units first, and of those the ones with orders left. */
function urgency(unit: UnitState, side: Side | undefined): number {
  if (unit.side !== side) return 0;
  return unit.orders === 'done' ? 1 : 2;
}
