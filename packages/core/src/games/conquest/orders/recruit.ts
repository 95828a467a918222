import { sure } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import { score } from '../ages/trials.ts';
import { knows } from '../arts/arts.ts';
import { perksOf } from '../arts/perks.ts';
import type { Draft } from '../Draft.ts';
import { isCapital, musterTile } from '../economy/cities.ts';
import { priceOf } from '../economy/income.ts';
import { figureOf } from '../events.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest } from '../state.ts';
import { isMilitary, isOccupied, recruitsFor } from '../units/units.ts';
import type { OrderRule, Orders } from './Order.ts';

export const recruit: OrderRule<Orders['recruit']> = {
  whyNot(state: Conquest, { at, kind }: Orders['recruit']): RefusalCode | undefined {
    const side = state.active;
    const city = state.cities[at];
    const row = rulesOf(state).units[kind];
    if (!row) return 'notInRules';
    if (!recruitsFor(state, side).includes(kind)) return 'otherFaction';
    if (row.needs && !knows(state, side, row.needs)) return 'needsArt';
    if (city?.owner !== side) return 'notYourCity';
    if (city.busy) return 'cityBusy';
    if (isCapital(state, at)) {
      if (!musterTile(state, side)) return 'noRoom';
    } else if (isOccupied(state, at, side)) return 'cityOccupied';
    return state.sides[side].gold >= priceOf(state, side, kind) ? undefined : 'notEnoughGold';
  },

  carryOut(draft: Draft, { at, kind }: Orders['recruit']): void {
    const { state } = draft;
    const side = state.active;
    const city = sure(state.cities[at], 'a city');
    const tile = isCapital(state, at) ? sure(musterTile(state, side), 'room to muster') : at;
    draft.grant(side, { gold: -priceOf(state, side, kind), glory: 0 });
    draft.setCity(at, { ...city, busy: true });
    const unit = draft.raise(side, kind, tile);
    draft.setOrders(unit.id, perksOf(state, side, 'levy').length > 0 ? 'again' : 'done');
    if (isMilitary(unit)) score(draft, 'muster', side, 1);
    draft.tell({ type: 'recruited', unit: figureOf(unit), city: city.name });
  },
};
