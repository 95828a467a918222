import { without } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import { citiesOf } from '../economy/cities.ts';
import { figureOf } from '../events.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { type Conquest, enemyOf, type UnitState } from '../state.ts';
import { TRAITS } from '../units/traits.ts';
import { statsOf } from '../units/units.ts';
import { aimedRule, type OrderRule, type Orders } from './Order.ts';

export const toil: OrderRule<Orders['toil']> = aimedRule({
  whyNot(state: Conquest, unit: UnitState, at: Coord): RefusalCode | undefined {
    const { sideline } = TRAITS[unit.kind];
    if (!sideline) return 'noSideline';
    if (at !== unit.at) return 'ownTileOnly';
    if (sideline === 'improve') return state.improved[at] ? 'alreadyImproved' : undefined;
    const isTheirs = citiesOf(state, enemyOf(unit.side)).some((city) => stepsBetween(city, at) <= 1);
    return state.improved[at] && isTheirs ? undefined : 'nothingToPillage';
  },

  carryOut(draft: Draft, unit: UnitState, at: Coord): void {
    if (TRAITS[unit.kind].sideline === 'improve') {
      draft.enact((scene) => scene.tile(at).buildImprovement());
      draft.tell({ type: 'improved', unit: figureOf(unit) });
    } else {
      draft.set({ improved: without(draft.state.improved, at) });
      draft.tell({ type: 'pillaged', unit: figureOf(unit) });
      draft.reward(unit.side, at, 'pillage', { gold: statsOf(draft.state, unit).pillage ?? 0, glory: 0 });
    }
    draft.setOrders(unit.id, 'done');
  },
});
