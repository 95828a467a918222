import { legalChoices } from '../../../battle/battle.ts';
import { legalSpends } from '../../../fight/spend.ts';
import { artsOf } from '../arts/arts.ts';
import { citiesOf } from '../economy/cities.ts';
import { Atlas } from '../map/terrain.ts';
import type { Conquest, Foray, UnitState } from '../state.ts';
import { whyNotStrike } from '../units/combat.ts';
import { destinations } from '../units/movement.ts';
import { hasMonster, mayMove, recruitsOf, statsOf, unitsOf } from '../units/units.ts';
import { forayRulesOf } from './foray.ts';
import { giftsOnOffer } from './grow.ts';
import type { Order } from './Order.ts';
import { whyNot } from './playOrder.ts';

export type Action = Order<'act' | 'skill' | 'fight'>;

/** Every order that is accepted and has a point: an Archer's shots at nothing are left out. */
export function legalOrders(state: Conquest): Order[] {
  if (state.outcome) return [];
  if (state.fight) return legalChoices(state.fight.battle).map((choice) => ({ type: 'battle', choice }));
  if (state.foray) return ordersInForay(state, state.foray);
  const units = unitsOf(state, state.active);
  const others: Order[] = [
    ...units.map(({ id }): Order => ({ type: 'disband', unit: id })),
    ...citiesOf(state, state.active).flatMap((at) =>
      recruitsOf(state).map((kind): Order => ({ type: 'recruit', at, kind })),
    ),
    ...units.map(({ id, at }): Order => ({ type: 'toil', unit: id, at })),
    ...giftsOnOffer(state, state.active).map(({ technique }): Order => ({ type: 'grow', gift: technique })),
    ...artsOf(state).flatMap((art): Order[] => [
      { type: 'learn', art },
      { type: 'decree', art },
    ]),
    ...units.map(({ id }): Order => ({ type: 'decree', unit: id })),
    { type: 'decree' },
    { type: 'endTurn' },
  ];
  return [
    ...units.flatMap((unit) => [...movesOf(state, unit), ...actionsOf(state, unit)]),
    ...others.filter((order) => !whyNot(state, order)),
  ];
}

function ordersInForay(state: Conquest, { fight }: Foray): Order[] {
  const spends = legalSpends(forayRulesOf(state).cards, fight).map(
    ({ die, action }): Order => ({ type: 'spend', die, action }),
  );
  const ends: Order[] = [{ type: 'withdraw' }, { type: 'endRound' }];
  return [...spends, ...ends.filter((order) => !whyNot(state, order))];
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
    .filter((at) =>
      unit.arrows ? !whyNotStrike(state, unit, at) : state.stacks[at] || hasMonster(state, at),
    )
    .flatMap((at) => types.map((type): Action => ({ type, unit: unit.id, at })))
    .filter((order) => !whyNot(state, order));
}
