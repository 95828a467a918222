import { rulesField } from '../../Ruleset.ts';
import { byRow, type Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import {
  type City,
  type Conquest,
  enemyOf,
  type Fight,
  type Lair,
  type Memory,
  type Side,
  type SideState,
  type UnitId,
  type UnitState,
} from '../state.ts';
import { unitById, unitsAt } from '../units/units.ts';
import { sightOf, stacksInSight } from './sight.ts';

type Things<T> = Readonly<Record<Coord, T>>;

/** Shows things row by row. It gives the same object for as long as they stay as they are, so that a patch can skip it. */
function recaller<T>(show: (thing: T) => T = (thing): T => thing): (things: Things<T>) => Things<T> {
  const known = new WeakMap<Things<T>, Things<T>>();
  return (things) => {
    let shown = known.get(things);
    if (!shown) {
      const entries = Object.entries(things).sort(([a], [b]) => byRow(a, b));
      shown = Object.fromEntries(entries.map(([at, thing]) => [at, show(thing)]));
      known.set(things, shown);
    }
    return shown;
  };
}

function cityAsSeenBy(side: Side): (city: City) => City {
  return (city) => (city.owner === side ? city : { owner: city.owner, name: city.name });
}

const recall = {
  cities: { blue: recaller(cityAsSeenBy('blue')), red: recaller(cityAsSeenBy('red')) },
  improved: recaller<true>(),
  lairs: recaller<Lair>(),
  shrines: recaller<Side>(),
};

/**
 * A side's picture of the world. It is built field by field, so nothing new is shown by accident,
 * and tile by tile, so not even the order of its keys tells what happened first.
 */
export function throughFog(state: Conquest, side: Side, memory: Memory): Conquest {
  const { terrain, gloryGoal, round, starter, active, fight, foray, wilds, trials, outcome } = state;
  const sight = sightOf(state, side);
  const enemy = enemyOf(side);
  // Only a made-up match file lacks the alias of an enemy in sight.
  const idOf = (unit: UnitState): UnitId | undefined =>
    unit.side === side ? unit.id : memory.aliases[unit.id];

  const units: Record<UnitId, UnitState> = {};
  const stacks: Record<Coord, UnitId[]> = {};
  for (const at of stacksInSight(state, side)) {
    for (const unit of unitsAt(state, at)) {
      const id = idOf(unit);
      if (!id) continue;
      units[id] = unit.side === side ? unit : glimpse(unit, id);
      stacks[at] = [...(stacks[at] ?? []), id];
    }
  }
  const ifWatched = <T extends Pick<Fight, 'lair' | 'hero'>>(lairFight?: T): T | undefined => {
    const hero = lairFight && unitById(state, lairFight.hero);
    const id = hero && sight.has(lairFight.lair) && sight.has(hero.at) && idOf(hero);
    return id ? { ...lairFight, hero: id } : undefined;
  };

  return {
    ...rulesField(rulesOf(state)),
    terrain,
    gloryGoal,
    round,
    starter,
    active,
    sides: { ...state.sides, [enemy]: repute(state.sides[enemy]) },
    units,
    stacks,
    cities: recall.cities[side](memory.cities),
    improved: recall.improved(memory.improved),
    lairs: recall.lairs(memory.lairs),
    shrines: recall.shrines(memory.shrines),
    fight: ifWatched(fight),
    foray: ifWatched(foray),
    wilds,
    trials,
    outcome,
    seenBy: side,
  };
}

function glimpse({ side, kind, at, hp, arrows }: UnitState, id: UnitId): UnitState {
  return { id, side, kind, at, hp, arrows };
}

/** What is known of the enemy, with 0 for the rest. A hero's fall is no secret: it shows in the glory. */
function repute(enemy: SideState): SideState {
  const { faction, hero, capital, glory, siege, heroReturns, arts, decree, level, gifts, renown } = enemy;
  return {
    faction,
    hero,
    capital,
    glory,
    siege,
    heroReturns,
    arts,
    decree,
    level,
    gifts,
    renown,
    gold: 0,
    skillReady: 0,
    unitsRaised: 0,
  };
}
