import type { Conquest, Side } from '@lairlands/core/conquest';
import { perksOf } from '@lairlands/core/conquest/arts';
import { isCapital } from '@lairlands/core/conquest/economy';
import { Atlas, type Coord, xOf, yOf } from '@lairlands/core/conquest/map';
import type { IconName } from '../../../../art/Icon.tsx';
import { scatter } from '../../../../art/scatter.ts';

/** What stands on a tile: its picture, and the icon that serves if that cannot be loaded. */
export interface Scenery {
  readonly picture: string;
  readonly icon?: IconName;
}

const VARIANTS = 3;
const FARM_VARIANTS = 2;
/** A city looks larger for every so many improved tiles around it. */
const WORKS_PER_SIZE = 2;
const LARGEST = 3;

function sizeOf(state: Conquest, city: Coord): number {
  const works = Atlas.of(state)
    .within(city, 1)
    .filter((at) => at !== city && state.improved[at]).length;
  return Math.min(LARGEST, 1 + Math.floor(works / WORKS_PER_SIZE));
}

/** The side whose walls stand round a city, if that side has learned to shelter its cities. */
export function wallsOn(state: Conquest, at: Coord): Side | undefined {
  const owner = state.cities[at]?.owner;
  return owner && perksOf(state, owner, 'cover').some(({ on }) => on === 'city') ? owner : undefined;
}

export function sceneryOf(state: Conquest, at: Coord): Scenery | undefined {
  const [city, shrine, lair] = [state.cities[at], state.shrines[at], state.lairs[at]];
  if (city) {
    const icon = isCapital(state, at) ? 'capital' : 'city';
    return { picture: `${icon}-${state.sides[city.owner].faction}-${sizeOf(state, at)}-${city.owner}`, icon };
  }
  if (shrine) return { picture: `shrine-${shrine}`, icon: 'shrine' };
  if (lair) return { picture: `lair-${lair.monster.kind}` };

  const terrain = Atlas.of(state).terrainAt(at);
  const oneOf = (count: number): number => Math.floor(scatter(xOf(at), yOf(at), 6) * count);
  if (!terrain || terrain === 'water') return undefined;
  if (!state.improved[at])
    return { picture: `${terrain}-${oneOf(VARIANTS)}`, icon: terrain === 'plains' ? undefined : terrain };
  if (terrain === 'plains') return { picture: `farm-${oneOf(FARM_VARIANTS)}`, icon: 'spade' };
  return { picture: terrain === 'hills' ? 'mine' : 'mill', icon: 'spade' };
}
