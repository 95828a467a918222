import type { UnitId, UnitState } from '@lairlands/core/conquest';
import { isMilitary } from '@lairlands/core/conquest/units';
import { best } from '../best.ts';
import { assignGoals } from './goals.ts';
import { bestOption, type Option } from './options.ts';
import type { Turn } from './Turn.ts';

/** Gives the soldiers their orders, the most telling first, since each blow changes what the next is worth. */
export function commandArmy(turn: Turn, commands = (_: UnitState): boolean => true): void {
  const army = turn.own().filter(isMilitary);
  const goals = assignGoals(turn, army);
  const weigh = (unit: UnitState): Option => bestOption(turn, unit, goals.get(unit.id) ?? unit.at);
  const options = new Map<UnitId, Option>();
  for (const unit of army)
    if (unit.orders !== 'done' && commands(unit) && !turn.overlooks()) options.set(unit.id, weigh(unit));

  while (!turn.state.fight) {
    const first = best(options.values(), ({ gain }) => gain);
    if (!first) return;
    // Its option may be stale. The others' are weighed again when a blow has changed the targets.
    const { unit, from, action, gain } = turn.orders.length > 0 ? weigh(first.unit) : first;
    options.delete(unit.id);
    turn.gain += gain;
    turn.moveTo(unit, from);
    if (!action) continue;
    turn.give(action);
    for (const other of options.values()) if (other.action) options.set(other.unit.id, weigh(other.unit));
    const after = turn.state.units[unit.id];
    if (after?.orders === 'again' && action.type === 'skill') options.set(unit.id, weigh(after));
  }
}
