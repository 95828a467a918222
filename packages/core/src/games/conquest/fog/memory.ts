import type { Coord } from '../map/coords.ts';
import { type Conquest, enemyOf, type Memory, type Side, type UnitId, type World } from '../state.ts';
import { unitsAt } from '../units/units.ts';
import { stacksInSight, watched } from './sight.ts';

/** Covers a new map with fog. Capitals and lair sites are known to all. */
export function withFog(state: Conquest): World {
  const { cities, improved, lairs, shrines } = state;
  const memory: Memory = { cities, improved, lairs, shrines, aliases: {}, sightings: 0 };
  return remember({ ...state, fog: { blue: memory, red: memory } }, state);
}

/** The world after an order, with what each side saw of it added to its memory. */
export function remember(before: World, after: Conquest): World {
  const { fog } = before;
  if (!fog) return after;
  return {
    ...after,
    fog: { blue: survey(fog.blue, 'blue', before, after), red: survey(fog.red, 'red', before, after) },
  };
}

function survey(memory: Memory, side: Side, before: Conquest, after: Conquest): Memory {
  const refresh = <T>(
    recalled: Readonly<Record<Coord, T>>,
    actual: Readonly<Record<Coord, T>>,
    isKnown: (at: Coord) => boolean = (): boolean => false,
  ): typeof recalled => {
    if (recalled === actual) return recalled;
    const changed = [...Object.keys(recalled), ...Object.keys(actual)].filter(
      (at) => recalled[at] !== actual[at] && (isKnown(at) || watched(side, at, before, after)),
    );
    if (changed.length === 0) return recalled;
    const fresh = { ...recalled };
    for (const at of changed) {
      const thing = actual[at];
      if (thing === undefined) delete fresh[at];
      else fresh[at] = thing;
    }
    return fresh;
  };
  return {
    cities: refresh(memory.cities, after.cities),
    improved: refresh(memory.improved, after.improved),
    // All see a wild, and no lair is left where one stands.
    lairs: refresh(memory.lairs, after.lairs, (at) => after.wilds?.[at] !== undefined),
    shrines: refresh(memory.shrines, after.shrines),
    ...nameEnemies(memory, side, after),
  };
}

/** An enemy's true id counts its side's recruits, so each one in sight goes by the number of its sighting. */
function nameEnemies(memory: Memory, side: Side, state: Conquest): Pick<Memory, 'aliases' | 'sightings'> {
  const enemy = enemyOf(side);
  const aliases: Record<UnitId, UnitId> = {};
  let { sightings } = memory;
  for (const at of stacksInSight(state, side)) {
    for (const { id, side: owner } of unitsAt(state, at)) {
      if (owner === enemy) aliases[id] = memory.aliases[id] ?? `${enemy.charAt(0)}${++sightings}`;
    }
  }
  return { aliases, sightings };
}
