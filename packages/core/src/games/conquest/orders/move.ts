import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas, isLand } from '../map/terrain.ts';
import type { Conquest, UnitState } from '../state.ts';
import { destinations, isBarred } from '../units/movement.ts';
import { mayMove } from '../units/units.ts';
import { aimedRule, type OrderRule, type Orders } from './Order.ts';

export const move: OrderRule<Orders['move']> = aimedRule({
  whyNot(state: Conquest, unit: UnitState, at: Coord): RefusalCode | undefined {
    if (!mayMove(unit)) return 'alreadyMoved';
    if (at === unit.at) return 'alreadyThere';
    if (!isLand(Atlas.of(state).terrainAt(at))) return 'impassable';
    if (state.lairs[at]) return 'lairInTheWay';
    if (state.wilds?.[at]) return 'wildInTheWay';
    if (isBarred(state, unit, at)) return 'enemyArmy';
    return destinations(state, unit).includes(at) ? undefined : 'tooFar';
  },

  carryOut(draft: Draft, unit: UnitState, at: Coord): void {
    draft.move(unit.id, at);
    draft.setOrders(unit.id, 'moved');
    draft.tell({ type: 'moved', unit: figureOf(unit), to: at });
  },
});
