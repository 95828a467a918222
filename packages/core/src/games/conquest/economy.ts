import { citiesOf, isCapital, shrinesOf } from './cities.ts';
import { bonusOf } from './factions.ts';
import type { Coord } from './map/coords.ts';
import { Atlas, isLand } from './map/terrain.ts';
import type { Conquest, RecruitKind, Side, UnitState } from './state.ts';
import { TUNING } from './tuning.ts';
import { isOccupied, unitsOf } from './units.ts';

/** What a side would get if its turn began, part by part. Upkeep is negative. */
export interface Income {
  readonly gold: Readonly<Record<'capital' | 'cities' | 'land' | 'shrines' | 'upkeep', number>>;
  readonly glory: Readonly<Record<'cities' | 'shrines', number>>;
}

export function total(parts: Readonly<Record<string, number>>): number {
  return Object.values(parts).reduce((sum, part) => sum + part, 0);
}

export function incomeOf(state: Conquest, side: Side): Income {
  const atlas = Atlas.of(state);
  const isFree = (at: Coord): boolean => !isOccupied(state, at, side);
  const owned = citiesOf(state, side);
  const cities = owned.filter((at) => isFree(at) && !isCapital(state, at)).length;
  const shrines = shrinesOf(state, side).filter(isFree).length;
  const land = owned
    .flatMap((city) => atlas.within(city, 1))
    .filter((at) => state.improved[at] && isFree(at))
    .reduce((sum, at) => sum + tileYield(state, at), 0);
  return {
    gold: {
      capital: isFree(state.sides[side].capital) ? TUNING.gold.capital : 0,
      cities: cities * TUNING.gold.city,
      land,
      shrines: shrines * (bonusOf(state, side).goldPerShrine ?? 0),
      upkeep: 0 - paidTroops(state, side).length * TUNING.gold.upkeep,
    },
    glory: { cities: cities * TUNING.glory.city, shrines: shrines * TUNING.glory.shrine },
  };
}

/** The gold that a tile gives once it is improved and by a city. */
export function tileYield(state: Conquest, at: Coord): number {
  const terrain = Atlas.of(state).terrainAt(at);
  return isLand(terrain) ? TUNING.gold[terrain] : 0;
}

export function paidTroops(state: Conquest, side: Side): UnitState[] {
  return unitsOf(state, side).filter(({ kind }) => kind === 'warrior' || kind === 'archer');
}

export function priceOf(state: Conquest, side: Side, kind: RecruitKind): number {
  const price = TUNING.units[kind].cost - (bonusOf(state, side).discount?.[kind] ?? 0);
  if (kind !== 'settler') return price;
  const settlers = unitsOf(state, side).filter((unit) => unit.kind === 'settler').length;
  const cities = citiesOf(state, side).filter((at) => !isCapital(state, at)).length;
  return price + (settlers + cities) * TUNING.settlerSurcharge;
}
