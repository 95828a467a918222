import { heroProfile } from '@lairlands/core/battle';
import type { Conquest, Order, UnitState } from '@lairlands/core/conquest';
import { forecast } from '@lairlands/core/conquest/advice';
import { artRow, decreeOf } from '@lairlands/core/conquest/arts';
import { unitTitle } from '@lairlands/core/conquest/chronicle';
import { forayRulesOf } from '@lairlands/core/conquest/orders';
import { TRAITS } from '@lairlands/core/conquest/units';
import { foresee, type MapOrder } from '../foresight.ts';
import { targetName } from '../targetWords.ts';

/** A line of the plan: "Archer moves to e4 and attacks the Rider on f5". */
export function describeOrders(state: Conquest, [first, second]: readonly MapOrder[]): string {
  if (!first) return '';
  const unit = 'unit' in first && first.unit ? state.units[first.unit] : undefined;
  if (!unit || first.type === 'decree') return describeSideOrder(state, first);
  const moved = second && foresee(state, first)?.game;
  const deeds = [deedOf(state, unit, first), ...(moved ? [deedOf(moved, unit, second)] : [])];
  return `${unitTitle(state, unit)} ${deeds.join(' and ')}`;
}

function describeSideOrder(state: Conquest, order: MapOrder): string {
  switch (order.type) {
    case 'recruit':
      return `Recruit in ${state.cities[order.at]?.name}: ${TRAITS[order.kind].title}`;
    case 'learn':
      return `Learn ${artRow(state, order.art).title}`;
    case 'grow':
      return `Take the gift ${forayRulesOf(state).cards.techniques[order.gift]?.title}`;
    case 'decree': {
      const unit = order.unit ? state.units[order.unit] : undefined;
      const offering = unit
        ? `${unitTitle(state, unit)} on ${unit.at}`
        : order.art && artRow(state, order.art).title;
      return `Decree ${decreeOf(state, state.active)?.title}${offering ? `: ${offering}` : ''}`;
    }
    default:
      return '';
  }
}

function deedOf(state: Conquest, unit: UnitState, order: MapOrder): string {
  switch (order.type) {
    case 'move':
      return `moves to ${order.at}`;
    case 'fight':
      return `fights ${state.lairs[order.at]?.monster.name} on ${order.at}`;
    case 'toil':
      return `${TRAITS[unit.kind].sideline === 'pillage' ? 'pillages' : 'improves'} ${order.at}`;
    case 'skill':
      return `uses ${heroProfile(state.sides[unit.side].hero.kind).skill.name} on ${aimOf(state, order)}`;
    case 'act': {
      const { action } = TRAITS[unit.kind];
      if (action === 'found') return `founds a city on ${order.at}`;
      if (action === 'improve') return `improves ${order.at}`;
      return unit.arrows === 0 ? 'reloads' : `attacks ${aimOf(state, order)}`;
    }
    case 'assign':
      if (!order.duty) return `waits on ${unit.at}`;
      return order.duty.type === 'march' ? `marches to ${order.duty.to}` : 'works by itself';
    default:
      return `on ${unit.at} is disbanded`;
  }
}

function aimOf(state: Conquest, order: Order<'act' | 'skill'>): string {
  const target = forecast(state, order)?.target;
  return target ? `${targetName(state, target)} at ${order.at}` : order.at;
}
