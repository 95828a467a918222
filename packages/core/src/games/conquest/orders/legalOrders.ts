import { legalChoices } from '../../../battle/battle.ts';
import { citiesOf } from '../economy/cities.ts';
import { Atlas } from '../map/terrain.ts';
import type { Conquest, UnitState } from '../state.ts';
import { whyNotStrike } from '../units/combat.ts';
import { destinations } from '../units/movement.ts';
import { mayMove, recruitsOf, statsOf, unitsOf } from '../units/units.ts';
import type { Order } from './Order.ts';
import { whyNot } from './playOrder.ts';

export type Action = Order<'act' | 'skill' | 'fight'>;

/** Every order that is accepted and has a point: an Archer's shots at nothing are left out. */
export function legalOrders(state: Conquest): Order[] {
  if (state.outcome) return [];
  if (state.fight) return legalChoices(state.fight.battle).map((choice) => ({ type: 'battle', choice }));
  const units = unitsOf(state, state.active);
  const others: Order[] = [
    ...units.map(({ id }): Order => ({ type: 'disband', unit: id })),
    ...citiesOf(state, state.active).flatMap((at) =>
      recruitsOf(state).map((kind): Order => ({ type: 'recruit', at, kind })),
    ),
    { type: 'endTurn' },
  ];
  return [
    ...units.flatMap((unit) => [...movesOf(state, unit), ...actionsOf(state, unit)]),
    ...others.filter((order) => !whyNot(state, order)),
  ];
}

export function movesOf(state: Conquest, unit: UnitState): Order<'move'>[] {
  return mayMove(unit) ? destinations(state, unit).map((at) => ({ type: 'move', unit: unit.id, at })) : [];
}

/** What the unit can do from where it stands. */
export function actionsOf(state: Conquest, unit: UnitState): Action[] {
  const reach = unit.arrows === 0 ? 0 : statsOf(state, unit).range;
  const types: Action['type'][] = unit.kind === 'hero' ? ['act', 'skill', 'fight'] : ['act'];
  return Atlas.of(state)
    .within(unit.at, reach)
    .filter((at) => (unit.arrows ? !whyNotStrike(state, unit, at) : state.stacks[at] || state.lairs[at]))
    .flatMap((at) => types.map((type): Action => ({ type, unit: unit.id, at })))
    .filter((order) => !whyNot(state, order));
}
