import { rulesField } from '../../Ruleset.ts';
import { byRow, type Coord } from '../map/coords.ts';
import { rulesOf } from '../rules/rulesets.ts';
import {
  type City,
  type Conquest,
  enemyOf,
  type Fight,
  type Memory,
  type Side,
  type SideState,
  type UnitId,
  type UnitState,
} from '../state.ts';
import { unitById, unitsAt } from '../units/units.ts';
import { sightOf, stacksInSight } from './sight.ts';

type Things<T> = Readonly<Record<Coord, T>>;

const recalled: Record<Side, WeakMap<object, object>> = { blue: new WeakMap(), red: new WeakMap() };

/** The same object for as long as the memory stays as it is, so that a patch can skip it. */
function recall<T>(things: Things<T>, side: Side, show: (thing: T) => T = (thing): T => thing): Things<T> {
  let shown = recalled[side].get(things);
  if (!shown) {
    const entries = Object.entries(things).sort(([a], [b]) => byRow(a, b));
    shown = Object.fromEntries(entries.map(([at, thing]) => [at, show(thing)]));
    recalled[side].set(things, shown);
  }
  return shown as Things<T>;
}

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
    cities: recall(
      memory.cities,
      side,
      (city): City => (city.owner === side ? city : { owner: city.owner, name: city.name }),
    ),
    improved: recall(memory.improved, side),
    lairs: recall(memory.lairs, side),
    shrines: recall(memory.shrines, side),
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
