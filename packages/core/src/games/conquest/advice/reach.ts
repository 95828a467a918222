import { IMPROVED_FOOTING } from '../../../realm/stats.ts';
import type { Coord } from '../map/coords.ts';
import { Atlas } from '../map/terrain.ts';
import { skillOf } from '../orders/skill.ts';
import { type Conquest, enemyOf, type UnitState } from '../state.ts';
import { mostForceOf } from '../units/modifiers.ts';
import { destinations } from '../units/movement.ts';
import { inReach, isMilitary, statsOf, unitsOf } from '../units/units.ts';

/** What one unit could do with a fresh turn. */
export interface Reach {
  readonly unit: UnitState;
  /** The tiles that it could act from. */
  readonly stands: readonly Coord[];
  /** The tiles that it could attack. */
  readonly zone: ReadonlySet<Coord>;
  /** The most that each of its blows could be worth, before armor and cities. */
  readonly blows: readonly number[];
}

export function isArmed(unit: UnitState): boolean {
  return isMilitary(unit) && unit.arrows !== 0;
}

/** The tiles that a unit could attack in a fresh turn, with one move first and no skill. */
export function strikeZone(state: Conquest, unit: UnitState): Set<Coord> {
  return zoneOf(state, unit, isArmed(unit) ? standsFrom(state, unit, unit.at) : []);
}

/** An armed unit's reach, skill included. It walks on `ground`, which may lack some obstacles of `state`. */
export function reachOf(state: Conquest, unit: UnitState, ground: Conquest): Reach {
  const blows = blowsOf(state, unit);
  const { range } = statsOf(state, unit);
  const first = standsFrom(ground, unit, unit.at);
  // Only a blow that lands earns the second move.
  const targets = blows.length > 1 ? unitsOf(state, enemyOf(unit.side)) : [];
  const second = first
    .filter((from) => targets.some(({ at }) => inReach(from, at, range)))
    .flatMap((from) => standsFrom(ground, unit, from));
  const stands = [...new Set([...first, ...second])];
  return { unit, stands, zone: zoneOf(state, unit, stands), blows };
}

function standsFrom(state: Conquest, unit: UnitState, at: Coord): Coord[] {
  return statsOf(state, unit).siege ? [at] : [at, ...destinations(state, { ...unit, at })];
}

function zoneOf(state: Conquest, unit: UnitState, stands: readonly Coord[]): Set<Coord> {
  const { range } = statsOf(state, unit);
  const atlas = Atlas.of(state);
  const zone = new Set<Coord>();
  for (const from of stands) for (const at of atlas.within(from, range)) zone.add(at);
  return zone;
}

function blowsOf(state: Conquest, unit: UnitState): number[] {
  const force = IMPROVED_FOOTING * mostForceOf(state, unit);
  const attack = statsOf(state, unit).attack * force;
  const skill = skillOf(state, unit.side);
  const ready = unit.kind === 'hero' && state.round >= state.sides[unit.side].skillReady;
  if (!ready || skill.type !== 'strike' || unit.hp <= (skill.cost ?? 0)) return [attack];
  const damage = skill.damage * force;
  return skill.again ? [damage, attack] : [Math.max(damage, attack)];
}
