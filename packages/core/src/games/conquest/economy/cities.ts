import { keysOf } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import { type Coord, stepsBetween } from '../map/coords.ts';
import { Atlas, isLand } from '../map/terrain.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Conquest, Side } from '../state.ts';
import { hasMonster, isOccupied } from '../units/units.ts';

export function citiesOf(state: Conquest, side: Side): Coord[] {
  return keysOf(state.cities).filter((at) => state.cities[at]?.owner === side);
}

export function shrinesOf(state: Conquest, side: Side): Coord[] {
  return keysOf(state.shrines).filter((at) => state.shrines[at] === side);
}

export function isCapital({ sides }: Conquest, at: Coord): boolean {
  return at === sides.blue.capital || at === sides.red.capital;
}

export function whyNotFound(state: Conquest, at: Coord, side: Side): RefusalCode | undefined {
  if (!isLand(Atlas.of(state).terrainAt(at))) return 'impassable';
  if (state.lairs[at]) return 'lairInTheWay';
  if (state.wilds?.[at]) return 'wildInTheWay';
  if (state.shrines[at]) return 'onShrine';
  const { citySpacing } = rulesOf(state);
  if (keysOf(state.cities).some((city) => stepsBetween(city, at) < citySpacing)) return 'cityTooClose';
  return isOccupied(state, at, side) ? 'enemyArmy' : undefined;
}

/** Where a new unit of the capital appears: on it, or beside it while it is occupied. */
export function musterTile(state: Conquest, side: Side): Coord | undefined {
  const { capital } = state.sides[side];
  return [capital, ...Atlas.of(state).exits(capital)].find(
    (at) => !hasMonster(state, at) && !isOccupied(state, at, side),
  );
}
