import type { RefusalCode } from '../../../refusals.ts';
import type { Draft } from '../Draft.ts';
import { whyNotFound } from '../economy/cities.ts';
import { cityName } from '../economy/cityName.ts';
import { bonusOf } from '../economy/factions.ts';
import { figureOf } from '../events.ts';
import type { Coord } from '../map/coords.ts';
import type { Conquest, Side, UnitState } from '../state.ts';
import { strike, whyNotStrike } from '../units/combat.ts';
import type { Scene } from '../units/Scene.ts';
import { TRAITS } from '../units/traits.ts';
import { isMilitary } from '../units/units.ts';
import { aimedRule, type OrderRule, type Orders } from './Order.ts';

export const act: OrderRule<Orders['act']> = aimedRule({
  whyNot(state: Conquest, unit: UnitState, at: Coord): RefusalCode | undefined {
    switch (TRAITS[unit.kind].action) {
      case 'found':
        return at === unit.at ? whyNotFound(state, at, unit.side) : 'ownTileOnly';
      case 'improve':
        if (at !== unit.at) return 'ownTileOnly';
        return state.improved[at] ? 'alreadyImproved' : undefined;
      case 'shoot':
        return undefined;
      case 'attack':
        return whyNotStrike(state, unit, at);
    }
  },

  carryOut(draft: Draft, unit: UnitState, at: Coord): void {
    const takeAction = (scene: Scene): void => scene.unit(unit.id).takeAction(scene.tile(at));
    const figure = figureOf(unit);
    if (isMilitary(unit) && unit.arrows !== 0 && !whyNotStrike(draft.state, unit, at)) {
      strike(draft, unit, at, takeAction);
    } else {
      const tile = draft.enact((scene) => {
        takeAction(scene);
        return scene.tile(at);
      });
      if (tile.isCity() && !draft.state.cities[at]) {
        draft.tell({ type: 'founded', unit: figure, city: charterCity(draft, unit.side, at) });
      } else if (TRAITS[unit.kind].action === 'improve') {
        draft.tell({ type: 'improved', unit: figure });
        if (!draft.state.units[unit.id]) draft.tell({ type: 'retired', unit: figure });
      } else {
        draft.tell(
          unit.arrows === 0 ? { type: 'reloaded', unit: figure } : { type: 'shotWide', unit: figure, at },
        );
      }
    }
    draft.setOrders(unit.id, 'done');
  },
});

/** Gives a new city its owner and its name, which it returns. */
export function charterCity(draft: Draft, side: Side, at: Coord): string {
  const name = cityName(draft.state, side, at);
  draft.setCity(at, { owner: side, name, busy: true });

  if (bonusOf(draft.state, side).citiesStartImproved)
    draft.enact((scene) => scene.tile(at).buildImprovement());
  return name;
}
