import { refuse } from '@lairlands/core';
import {
  type Conquest,
  enemyOf,
  type Order,
  type UnitId,
  type UnitKind,
  type UnitState,
  type WildKind,
  whyNot,
} from '@lairlands/core/conquest';
import { forecast, likelyDangerOf, likelyThreatsTo, strikeZone } from '@lairlands/core/conquest/advice';
import type { Coord } from '@lairlands/core/conquest/map';
import { unitsAt, unitsOf } from '@lairlands/core/conquest/units';
import { wildsOf } from '@lairlands/core/conquest/wilds';
import { STOPS } from '../dutyWords.ts';
import { foresee, type MapOrder, perPosition } from '../foresight.ts';
import { AIMED } from '../orderSchemas.ts';
import { describeOrders } from './describeOrders.ts';

const PLANNABLE = [...AIMED, 'recruit', 'disband', 'learn', 'decree', 'grow', 'assign'] as const;

export type PlannedOrder = Extract<MapOrder, { type: (typeof PLANNABLE)[number] }>;

/** A unit, or a wild with the step that it showed. */
type Target = Readonly<{ id: UnitId; kind: UnitKind; at: Coord } | { kind: WildKind; at: Coord; to: Coord }>;

/** What one press planned, with what the player could see when they meant it. */
export interface Step {
  /** One order, or a move and the blow that it is for. */
  readonly orders: readonly PlannedOrder[];
  readonly words: string;
  readonly actor?: Pick<UnitState, 'id' | 'kind' | 'at'>;
  readonly target?: Target;
  /** How many could strike the unit where the step takes it. */
  readonly danger: number;
  /** What was on the tile that it moves to. */
  readonly ground: string;
}

/** What a step comes to in a position: the orders that carry it out, or why it is held back. */
export type Verdict = Readonly<
  | { step: Step; held: string }
  | { step: Step; held?: undefined; orders: readonly PlannedOrder[]; after: Conquest; followsTo?: Coord }
>;

export function isPlannable(order: MapOrder): order is PlannedOrder {
  return PLANNABLE.some((type) => type === order.type);
}

/** The position after some orders, or why the rules refuse one. A fight is only begun, since it needs dice. */
function playOut(state: Conquest, [order, ...rest]: readonly PlannedOrder[]): Conquest | string {
  if (!order) return state;
  const reason = order.type === 'assign' ? undefined : whyNot(state, order);
  if (reason) return refuse(reason).message;
  const hero = order.type === 'fight' && state.units[order.unit];
  if (hero) return { ...state, units: { ...state.units, [hero.id]: { ...hero, orders: 'done' } } };
  const next = foresee(state, order)?.game;
  return next ? playOut(next, rest) : 'It can no longer be done.';
}

function dangerAfter(after: Conquest, actor: Step['actor']): number {
  const unit = actor && after.units[actor.id];
  if (!unit || unit.at === actor.at || !likelyThreatsTo(after, unit.side).has(unit.at)) return 0;
  const enemies = unitsOf(after, enemyOf(unit.side)).filter((each) => strikeZone(after, each).has(unit.at));
  const wilds = wildsOf(after).filter((wild) => likelyDangerOf(after, wild).includes(unit.at));
  return Math.max(1, enemies.length + wilds.length);
}

function groundOf(state: Conquest, [first]: readonly PlannedOrder[]): string {
  if (first?.type !== 'move') return '';
  const strangers = unitsAt(state, first.at).filter(({ side }) => side !== state.active);
  return [state.cities[first.at]?.owner, state.shrines[first.at], strangers.length].join();
}

function blowOf(orders: readonly PlannedOrder[]): Order<'act' | 'skill'> | undefined {
  const last = orders.at(-1);
  return last?.type === 'act' || last?.type === 'skill' ? last : undefined;
}

/** Whom the last of these orders would strike or heal. */
function targetOf(state: Conquest, orders: readonly PlannedOrder[]): Target | undefined {
  const blow = blowOf(orders);
  const ready = playOut(state, orders.slice(0, -1));
  if (!blow || typeof ready === 'string') return undefined;
  const hit = forecast(ready, blow)?.target;
  const wild = hit && ready.wilds?.[blow.at];
  if (wild) return { kind: wild.kind, at: blow.at, to: wild.to };
  const after = foresee(ready, blow)?.game;
  const unit = unitsAt(ready, blow.at).find(
    ({ id, kind, hp }) => kind === hit?.kind && after?.units[id]?.hp !== hp,
  );
  return unit && { id: unit.id, kind: unit.kind, at: unit.at };
}

/** The step for orders that are planned in a position. Undefined if the rules would refuse them. */
export function stepOf(state: Conquest, orders: readonly PlannedOrder[]): Step | undefined {
  const [first] = orders;
  const after = playOut(state, orders);
  if (!first || typeof after === 'string') return undefined;
  const unit = 'unit' in first && first.unit ? state.units[first.unit] : undefined;
  const actor = unit && { id: unit.id, kind: unit.kind, at: unit.at };
  return {
    orders,
    words: describeOrders(state, orders),
    actor,
    target: targetOf(state, orders),
    danger: dangerAfter(after, actor),
    ground: groundOf(state, orders),
  };
}

/** Where a target stands. Fog renames a unit that it has hidden, so its like on the same tile will do. */
function whereIs(state: Conquest, target: Target): Coord | undefined {
  if ('to' in target) return [target.to, target.at].find((at) => state.wilds?.[at]?.kind === target.kind);
  const isThere = unitsAt(state, target.at).some(({ kind }) => kind === target.kind);
  return state.units[target.id]?.at ?? (isThere ? target.at : undefined);
}

function weigh(state: Conquest, step: Step, orders: readonly PlannedOrder[]): Verdict {
  const after = playOut(state, orders);
  if (typeof after === 'string') return { step, held: after };
  const { actor, target } = step;
  if (target && targetOf(state, orders)?.kind !== target.kind)
    return { step, held: 'It would fall on another unit.' };
  const stand = actor && after.units[actor.id]?.at;
  if (orders[0]?.type === 'move' && groundOf(state, orders) !== step.ground)
    return { step, held: `What is on ${stand} has changed.` };
  if (dangerAfter(after, actor) > step.danger) return { step, held: `There is new danger on ${stand}.` };
  const duty = actor && orders[0]?.type === 'assign' ? after.duties?.[actor.id] : undefined;
  if (duty?.type === 'ended' && duty.why !== 'arrived') return { step, held: `It ${STOPS[duty.why]}.` };
  return { step, orders, after };
}

/** A blow follows its target only from where it was planned, or from where the unit stands. It never picks a new tile. */
export const judge: (state: Conquest, step: Step) => Verdict = perPosition((state, step: Step): Verdict => {
  const { actor, target, orders } = step;
  const unit = actor && state.units[actor.id];
  if (actor && unit?.kind !== actor.kind) return { step, held: 'The unit is not on the map.' };
  if (actor && unit?.at !== actor.at) return { step, held: `The unit is not on ${actor.at} to begin it.` };
  const blow = blowOf(orders);
  if (!target || !blow) return weigh(state, step, orders);

  const at = whereIs(state, target);
  if (!at)
    return { step, held: state.seenBy ? 'Its target is gone, or out of sight.' : 'Its target is gone.' };
  if (at === target.at) return weigh(state, step, orders);
  const aimed = { ...blow, at };
  const followed = [[...orders.slice(0, -1), aimed], [aimed]]
    .map((way) => weigh(state, step, way))
    .find(({ held }) => held === undefined);
  return followed && followed.held === undefined
    ? { ...followed, followsTo: at }
    : { step, held: `Its target has moved to ${at}.` };
});

/** Each step on top of the last that holds, and the position that they leave. */
export function review(state: Conquest, steps: readonly Step[]): { verdicts: Verdict[]; after: Conquest } {
  let after = state;
  const verdicts = steps.map((step) => {
    const verdict = judge(after, step);
    if (verdict.held === undefined) after = verdict.after;
    return verdict;
  });
  return { verdicts, after };
}
