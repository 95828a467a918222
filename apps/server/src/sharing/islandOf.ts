import { type Conquest, SIDES } from '@lairlands/core/conquest';
import { fieldsOf, isCapital } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord, isLand, xOf, yOf } from '@lairlands/core/conquest/map';
import type { IslandTile, Tint } from './Preview.ts';

/** At this size only landmarks can be told apart, so it leaves out the works and the cities' growth. */
function landmarkOn(state: Conquest, at: Coord): string | undefined {
  const [city, shrine, lair] = [state.cities[at], state.shrines[at], state.lairs[at]];
  if (city)
    return `${isCapital(state, at) ? 'capital' : 'city'}-${state.sides[city.owner].faction}-3-${city.owner}`;
  if (shrine) return `shrine-${shrine}`;
  if (lair) return `lair-${lair.monster.kind}`;
  const terrain = Atlas.of(state).terrainAt(at);
  return terrain === 'plains' ? undefined : `${terrain}-${(xOf(at) + yOf(at)) % 2}`;
}

export function islandOf(state: Conquest): IslandTile[] {
  const atlas = Atlas.of(state);
  const owners = new Map<Coord, Tint>(SIDES.flatMap((side) => fieldsOf(state, side).map((at) => [at, side])));
  return atlas.tiles
    .filter((at) => isLand(atlas.terrainAt(at)))
    .map(
      (at): IslandTile => ({
        x: xOf(at),
        y: yOf(at),
        scenery: landmarkOn(state, at),
        owner: state.cities[at]?.owner ?? owners.get(at),
        troops: state.wilds?.[at] ? 'monster' : state.units[state.stacks[at]?.[0] ?? '']?.side,
      }),
    )
    .sort((one, other) => one.y - other.y || one.x - other.x);
}
