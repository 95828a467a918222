import type { MonsterKind } from '../../../battle/roster.ts';
import { sure } from '../../../records.ts';
import type { Ruled } from '../../Ruleset.ts';
import { worthOfAge } from '../ages/ages.ts';
import { perksOf } from '../arts/perks.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas, isLand, type LandTerrain } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, RecruitKind, Side, Spoils, UnitState } from '../state.ts';
import { isMilitary, isOccupied, recruitRow, statsOf, unitsOf } from '../units/units.ts';
import { citiesOf, isCapital, shrinesOf } from './cities.ts';
import { bonusOf } from './factions.ts';

/** What a side would get if its turn began, part by part. Upkeep is negative. */
export interface Income {
  readonly gold: Readonly<Record<'capital' | 'cities' | 'land' | 'shrines' | 'upkeep', number>>;
  readonly glory: Readonly<Record<'cities' | 'shrines', number>>;
}

export function total(parts: Readonly<Record<string, number>>): number {
  return Object.values(parts).reduce((sum, part) => sum + part, 0);
}

function yields(state: Conquest, at: Coord, side: Side): boolean {
  return !isOccupied(state, at, side) && !state.wilds?.[at];
}

/** The improved tiles that give a side gold. */
export function fieldsOf(state: Conquest, side: Side): Coord[] {
  return citiesOf(state, side)
    .flatMap((city) => Atlas.of(state).within(city, 1))
    .filter((at) => state.improved[at] && yields(state, at, side));
}

export function incomeOf(state: Conquest, side: Side): Income {
  const { glory } = rulesOf(state);
  const isFree = (at: Coord): boolean => yields(state, at, side);
  const owned = citiesOf(state, side);
  const cities = owned.filter((at) => isFree(at) && !isCapital(state, at)).length;
  const shrines = shrinesOf(state, side).filter(isFree).length;
  const land = fieldsOf(state, side).reduce((sum, at) => sum + tileYield(state, at, side), 0);
  return {
    gold: {
      capital: isFree(state.sides[side].capital) ? goldOfCity(state, side, 'capital') : 0,
      cities: cities * goldOfCity(state, side, 'city'),
      land,
      shrines: shrines * (bonusOf(state, side).goldPerShrine ?? 0),
      upkeep: 0 - upkeepOf(state, side),
    },
    glory: { cities: cities * glory.city, shrines: shrines * glory.shrine * worthOfAge(state) },
  };
}

function upkeepOf(state: Conquest, side: Side): number {
  const troops = paidTroops(state, side);
  const { soldiers = Infinity, upkeep = 0 } = rulesOf(state).overreach ?? {};
  return troops.reduce(
    (sum, unit) => sum + statsOf(state, unit).upkeep,
    Math.max(0, troops.length - soldiers) * upkeep,
  );
}

function extraYield(state: Conquest, side: Side, from: LandTerrain | 'city'): number {
  return perksOf(state, side, 'yield').reduce(
    (sum, { source, gold }) => sum + (source === from ? gold : 0),
    0,
  );
}

function goldOfCity(state: Conquest, side: Side, rank: 'capital' | 'city'): number {
  return rulesOf(state).gold[rank] + extraYield(state, side, 'city');
}

/** The gold that the city on a tile gives its owner, without its land. */
export function cityYield(state: Conquest, at: Coord): number {
  const owner = state.cities[at]?.owner;
  return owner ? goldOfCity(state, owner, isCapital(state, at) ? 'capital' : 'city') : 0;
}

/** The gold that a tile gives once it is improved and by a city. With a `side`, its arts count. */
export function tileYield(state: Conquest, at: Coord, side?: Side): number {
  const terrain = Atlas.of(state).terrainAt(at);
  return isLand(terrain) ? rulesOf(state).gold[terrain] + (side ? extraYield(state, side, terrain) : 0) : 0;
}

export function paidTroops(state: Conquest, side: Side): UnitState[] {
  return unitsOf(state, side).filter((unit) => statsOf(state, unit).upkeep > 0);
}

export function priceOf(state: Conquest, side: Side, kind: RecruitKind): number {
  const { cost, surcharge } = recruitRow(state, kind);
  const thrift = isMilitary({ kind }) ? perksOf(state, side, 'thrift') : [];
  const price = thrift.reduce(
    (left, { share }) => Math.round(left * (1 - share)),
    cost - (bonusOf(state, side).discount?.[kind] ?? 0),
  );
  if (surcharge === 0) return price;
  const others = unitsOf(state, side).filter((unit) => unit.kind === kind).length;
  const cities = citiesOf(state, side).filter((at) => !isCapital(state, at)).length;
  return price + (others + cities) * surcharge;
}

/** What the slayer of a lair's monster gains. */
export function spoilsOf(ruled: Ruled, monster: MonsterKind): Spoils {
  return sure(rulesOf(ruled).lairs[monster], 'a monster of these rules');
}
