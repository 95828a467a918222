import {
  type Conquest,
  type Duties,
  type Duty,
  type Side,
  sideOf,
  type UnitId,
  type UnitState,
} from '@lairlands/core/conquest';
import { type Plan, routeTo } from '@lairlands/core/conquest/advice';
import type { Coord } from '@lairlands/core/conquest/map';
import { destinations, mayMove, unitsAt, unitsOf } from '@lairlands/core/conquest/units';
import { useEffect, useMemo, useState } from 'react';
import type { Seated } from '../../match/ModeUi.ts';
import { type MapOrder, planAhead, plansFor } from './foresight.ts';
import { type TurnPlan, useTurnPlan } from './plan/useTurnPlan.ts';
import { useConquestParts } from './session/conquestParts.ts';
import { dutyOf, useDuties } from './useDuties.ts';

const NO_PLANS: ReadonlyMap<Coord, Plan> = new Map();

interface Selection {
  readonly at?: Coord;
  readonly unit?: UnitId;
  /** The unit that was selected just before, and could still move. */
  readonly visitor?: UnitId;
  readonly aimingSkill?: boolean;
}

/** The order that a click on a tile would give. */
export type Intent = { type: 'plan'; plan: Plan } | { type: 'move' } | { type: 'march'; route: Coord[] };

/** An offer to send the unit that was selected before to the tile that is selected. */
interface Visit {
  readonly unit: UnitState;
  /** It takes a march. */
  readonly far: boolean;
  go(): void;
}

/** What the viewer has selected on the map, and what that lets them do. */
export interface Command {
  /** The position that orders are given in. While the player plans, it is their next turn as planned so far. */
  readonly state: Conquest;
  /** The position as it stands, for whatever shows the match rather than offers an order. */
  readonly present: Conquest;
  /** Undefined for a spectator. */
  readonly side: Side | undefined;
  readonly myTurn: boolean;
  /** Orders can be given, or else planned. Any control that calls `give` asks this rather than `myTurn`. */
  readonly mayOrder: boolean;
  /** The player has given an order by hand in this round. Those of duties do not count. */
  readonly hasOrdered: boolean;
  readonly at: Coord | undefined;
  readonly unit: UnitState | undefined;
  readonly visit: Visit | undefined;
  readonly aimingSkill: boolean;
  /** The selected unit is the viewer's, and they may order it. */
  readonly commanding: boolean;
  readonly moves: readonly Coord[];
  readonly plans: ReadonlyMap<Coord, Plan>;
  /** Own units with no duty that can still move. */
  readonly idle: readonly UnitState[];
  readonly duties: Duties;
  readonly turnPlan: TurnPlan;
  /** An order can be taken back, or else a step of the plan. */
  readonly canUndo: boolean;
  select(selection: Selection): void;
  /** Undefined when the click would only select. */
  intentAt(at: Coord): Intent | undefined;
  /** Takes away the offer to move the visitor here. */
  withdrawOffer(): void;
  press(at: Coord): void;
  give(...orders: MapOrder[]): void;
  /** Gives a unit a duty, or with none relieves it. */
  assign(unit: UnitState, duty?: Duty): void;
  givePlan(): void;
  undo(): void;
}

export function useCommand(seated: Seated<'conquest'>, present: Conquest): Command {
  const { table, viewerState } = seated;
  const [selection, select] = useState<Selection>({});
  const [orderedIn, setOrderedIn] = useState<number>();
  const parts = useConquestParts();
  const side = viewerState.viewer === 'spectator' ? undefined : sideOf(viewerState.viewer);
  const myTurn = viewerState.view.place !== undefined;
  const turnPlan = useTurnPlan(present, viewerState.view.outcome ? undefined : side);
  const { ahead, planner, verdicts } = turnPlan;
  const state = ahead?.after ?? present;
  const mayOrder = myTurn || ahead !== undefined;
  const duties = useDuties(seated, state);
  const unit = selection.unit ? state.units[selection.unit] : undefined;
  const commanding = mayOrder && unit !== undefined && unit.side === side;
  const aimingSkill = commanding && selection.aimingSkill === true;

  const plans = commanding ? plansFor(state, unit, aimingSkill) : NO_PLANS;
  useEffect(() => (myTurn ? planAhead(state) : undefined), [myTurn, state]);
  const roams = unit && !aimingSkill && !viewerState.view.outcome && (!commanding || mayMove(unit));
  const moves = useMemo(() => (roams ? destinations(state, unit) : []), [roams, state, unit]);
  const idle =
    mayOrder && side ? unitsOf(state, side).filter((each) => mayMove(each) && !dutyOf(duties, each)) : [];

  const give = (...orders: MapOrder[]): void => {
    select(selectionAfter(orders.at(-1)));
    if (ahead) planner.add(ahead.turn, orders);
    else {
      setOrderedIn(state.round);
      for (const order of orders) void parts.give(state, order);
    }
  };
  const assign = ({ id }: UnitState, duty?: Duty): void => give({ type: 'assign', unit: id, duty });
  const march = (marcher: UnitState, to: Coord): void => assign(marcher, { type: 'march', to });

  const givePlan = (): void => {
    setOrderedIn(state.round);
    select({});
    void planner.give();
  };

  const undo = async (): Promise<void> => {
    if (ahead) return planner.drop(verdicts.length - 1);
    await parts.orders.give({ type: 'undo' });
    parts.duties.takeBack(state, table.state.view.game ?? state);
  };

  const visitTo = (at: Coord, visitor: UnitState): Visit | undefined => {
    if (destinations(state, visitor).includes(at))
      return { unit: visitor, far: false, go: () => give({ type: 'move', unit: visitor.id, at }) };
    if (routeTo(state, visitor, at).length === 0) return undefined;
    return { unit: visitor, far: true, go: () => march(visitor, at) };
  };
  const visitor = selection.visitor && mayOrder ? state.units[selection.visitor] : undefined;

  const intentAt = (at: Coord): Intent | undefined => {
    const plan = plans.get(at);
    if (plan && (at !== unit?.at || aimingSkill)) return { type: 'plan', plan };
    if (!commanding || moves.length === 0 || state.cities[at]?.owner === side) return undefined;
    const here = unitsAt(state, at);
    if (moves.includes(at)) return here.some((other) => other.side === side) ? undefined : { type: 'move' };
    const route = here.length === 0 ? routeTo(state, unit, at) : [];
    return route.length > 0 ? { type: 'march', route } : undefined;
  };

  const withdrawOffer = (): void => select({ ...selection, visitor: undefined });

  const press = (at: Coord): void => {
    const intent = intentAt(at);
    // A unit that the plan moves is found by its figure as well as by its ghost.
    const leaving = unitsAt(present, at).flatMap(({ id }) => {
      const planned = state.units[id];
      return planned && planned.at !== at ? [planned] : [];
    });
    const here = [...unitsAt(state, at), ...leaving].sort((a, b) => urgency(b, side) - urgency(a, side));
    if (!intent || !unit) {
      const next = unit?.at === at ? here[here.indexOf(unit) + 1] : here[0];
      select({ at, unit: next?.id, visitor: commanding && moves.length > 0 ? unit.id : undefined });
    } else if (intent.type === 'plan')
      give(...(intent.plan.move ? [intent.plan.move] : []), intent.plan.action);
    else if (intent.type === 'move') give({ type: 'move', unit: unit.id, at });
    else march(unit, at);
  };

  return {
    state,
    present,
    side,
    myTurn,
    mayOrder,
    turnPlan,
    givePlan,
    canUndo: ahead ? verdicts.length > 0 : state.canUndo === true,
    assign,
    unit,
    aimingSkill,
    commanding,
    moves,
    plans,
    idle,
    duties,
    select,
    intentAt,
    withdrawOffer,
    press,
    give,
    at: unit?.at ?? selection.at,
    visit: visitor && selection.at && mayMove(visitor) ? visitTo(selection.at, visitor) : undefined,
    hasOrdered: orderedIn === state.round,
    undo,
  };
}

/** It keeps a tile too, so that the selection stays put when its unit is spent. */
function selectionAfter(order: MapOrder | undefined): Selection {
  if (!order) return {};
  return { unit: 'unit' in order ? order.unit : undefined, at: 'at' in order ? order.at : undefined };
}

/** In a stack, a click finds one's own units first, and of those the ones with orders left. */
function urgency(unit: UnitState, side: Side | undefined): number {
  if (unit.side !== side) return 0;
  return unit.orders === 'done' ? 1 : 2;
}
