import { NO_DICE } from '../../dice/Dice.ts';
import { keysOf, without } from '../../records.ts';
import { type Refusal, type RefusalCode, refuse } from '../../refusals.ts';
import { stepOfDuty } from './advice/duties.ts';
import { viewFor } from './fog/view.ts';
import { Atlas } from './map/terrain.ts';
import { ownUnit } from './orders/Order.ts';
import { whyNot } from './orders/playOrder.ts';
import { playInWorld, type WorldStep } from './playInWorld.ts';
import { rulesOf } from './rules/rulesets.ts';
import {
  type Conquest,
  type Duties,
  type Duty,
  type DutyEnd,
  type Side,
  seatOf,
  type UnitId,
  type World,
} from './state.ts';
import { TRAITS } from './units/traits.ts';

export type StandingOrder = Readonly<
  /** Gives a unit a duty and takes its first step, or with no `duty` relieves it. */
  | { type: 'assign'; unit: UnitId; duty?: Duty }
  /** Takes this turn's step of every duty. Ending the turn does that too. */
  | { type: 'proceed' }
>;

function whyNotStanding(state: Conquest, order: StandingOrder): RefusalCode | undefined {
  return rulesOf(state).standingOrders ? whyNotNow(state, order) : 'notInRules';
}

/** The part of that which holds wherever duties are kept. */
export function whyNotNow(state: Conquest, order: StandingOrder): RefusalCode | undefined {
  const reason = whyNot(state, { type: 'endTurn' });
  if (reason || order.type === 'proceed') return reason;
  const unit = ownUnit(state, order.unit);
  if (!unit) return 'noSuchUnit';
  if (order.duty?.type === 'march') return Atlas.of(state).terrainAt(order.duty.to) ? undefined : 'offMap';
  return order.duty && TRAITS[unit.kind].action !== 'improve' ? 'workersOnly' : undefined;
}

function withDuties(world: World, side: Side, duties: Duties): World {
  return { ...world, standing: { ...world.standing, [side]: duties } };
}

function withDuty(world: World, id: UnitId, duty: Duties[UnitId] | undefined): World {
  const duties = world.standing?.[world.active] ?? {};
  return withDuties(world, world.active, duty ? { ...duties, [id]: duty } : without(duties, id));
}

/** Drops the duties of these units, and of any that are gone. */
export function relieved(world: World, ids: readonly UnitId[]): World {
  return keysOf<Side>(world.standing ?? {}).reduce((next, side) => {
    const duties = Object.entries(world.standing?.[side] ?? {});
    const kept = duties.filter(([id]) => world.units[id] && !ids.includes(id));
    return kept.length === duties.length ? next : withDuties(next, side, Object.fromEntries(kept));
  }, world);
}

/** The step is worked out from what its side sees. Each of its orders can be taken back as any other. */
function takeStep(before: WorldStep, id: UnitId, duty: Duty): WorldStep {
  const view = viewFor(before.state, seatOf(before.state.active));
  const unit = view.units[id];
  if (!unit || unit.orders === 'done') return before;
  const { orders, ends } = stepOfDuty(view, unit, duty);
  const end = (step: WorldStep, why: DutyEnd): WorldStep =>
    step.state.units[id] ? { ...step, state: withDuty(step.state, id, { type: 'ended', why }) } : step;
  let step = before;
  for (const order of orders) {
    const played = playInWorld(step.state, order, NO_DICE);
    // Fog may hide what is in the way.
    if (!played.ok) return end(step, 'blocked');
    step = { ok: true, state: relieved(played.state, []), events: [...step.events, ...played.events] };
  }
  return ends ? end(step, ends) : step;
}

/** Takes the steps of the units that have had no order this turn. */
function proceed(world: World): WorldStep {
  return Object.entries(world.standing?.[world.active] ?? {}).reduce<WorldStep>(
    (step, [id, duty]) =>
      duty.type === 'ended' || world.units[id]?.orders ? step : takeStep(step, id, duty),
    { ok: true, state: world, events: [] },
  );
}

/** What comes before the end of a turn: old news is dropped, and the steps that are still due are taken. */
export function finishDuties(world: World): WorldStep {
  const duties = world.standing?.[world.active] ?? {};
  return proceed(
    relieved(
      world,
      keysOf(duties).filter((id) => duties[id]?.type === 'ended'),
    ),
  );
}

/** As a turn begins, the duties that cannot go on are ended, so that the player has all of it to think again. */
export function checkDuties(world: World): World {
  const duties = Object.entries(world.standing?.[world.active] ?? {});
  if (duties.length === 0 || world.outcome) return world;
  const view = viewFor(world, seatOf(world.active));
  return duties.reduce((next, [id, duty]) => {
    const unit = view.units[id];
    if (!unit || duty.type === 'ended') return next;
    const { orders, ends } = stepOfDuty(view, unit, duty);
    return ends && orders.length === 0 ? withDuty(next, id, { type: 'ended', why: ends }) : next;
  }, world);
}

export function playStanding(world: World, order: StandingOrder): WorldStep | Refusal {
  const reason = whyNotStanding(world, order);
  return reason ? refuse(reason) : carryOutStanding(world, order);
}

export function carryOutStanding(world: World, order: StandingOrder): WorldStep {
  if (order.type === 'proceed') return proceed(world);
  const { unit, duty } = order;
  const kept: Duty | undefined = duty?.type === 'march' ? { type: 'march', to: duty.to } : duty;
  const assigned: WorldStep = { ok: true, state: withDuty(world, unit, kept), events: [] };
  return kept ? takeStep(assigned, unit, kept.type === 'march' ? { ...kept, fresh: true } : kept) : assigned;
}
