import { Archer, Tile, type Unit, Worker } from '../../../realm/index.ts';
import { sure, without } from '../../../records.ts';
import { type Coord, xOf, yOf } from '../map/coords.ts';
import type { Conquest, UnitId, UnitState } from '../state.ts';
import { MapHeroUnit } from './MapHeroUnit.ts';
import { TRAITS } from './traits.ts';
import { statsOf, unitById, unitsAt } from './units.ts';

/** Brings the tiles and units that an order touches to life as the rule classes, and saves them again. */
export class Scene {
  readonly #state: Conquest;
  readonly #tiles = new Map<Coord, Tile>();
  readonly #units = new Map<UnitId, Unit>();
  readonly #saved = new Map<Unit, UnitState>();

  constructor(state: Conquest) {
    this.#state = state;
  }

  tile(at: Coord): Tile {
    const known = this.#tiles.get(at);
    if (known) return known;
    const tile = new Tile(xOf(at), yOf(at));
    this.#tiles.set(at, tile);
    if (this.#state.cities[at]) tile.foundCity();
    if (this.#state.improved[at]) tile.buildImprovement();
    for (const unit of unitsAt(this.#state, at)) this.place(unit);
    return tile;
  }

  unit(id: UnitId): Unit {
    this.tile(unitById(this.#state, id).at);
    return sure(this.#units.get(id), `unit ${id} on its tile`);
  }

  hero(id: UnitId): MapHeroUnit {
    const unit = this.unit(id);
    if (!(unit instanceof MapHeroUnit)) throw new Error(`Unit ${id} is no hero.`);
    return unit;
  }

  /** A perk can take a unit further than its class would go by itself. */
  move(id: UnitId, to: Coord): void {
    const unit = this.unit(id);
    if (unit.moveTo(this.tile(to))) return;
    unit.getPosition().removeUnit(unit);
    this.place({ ...this.savedAs(unit), at: to });
  }

  /** Multiplies the blows that a military unit strikes in this scene. */
  setForce(id: UnitId, force: number): void {
    const unit = this.unit(id);
    if (!('force' in unit)) throw new Error(`Unit ${id} strikes no blows.`);
    unit.force = force;
  }

  /** What `unit` was when the scene began. */
  savedAs(unit: Unit): UnitState {
    return sure(this.#saved.get(unit), 'a unit of this scene');
  }

  place(saved: UnitState): void {
    const unit = TRAITS[saved.kind].revive(this.tile(saved.at), saved, statsOf(this.#state, saved));
    this.#units.set(saved.id, unit);
    this.#saved.set(unit, saved);
  }

  /** The state with all that the classes did. What they left alone keeps its identity. */
  save(): Conquest {
    const before = this.#state;
    const units = { ...before.units };
    const survivors = new Set<UnitId>();
    let { stacks, improved } = before;

    for (const [at, tile] of this.#tiles) {
      const stack = tile.getUnits().map((unit) => {
        const saved = freeze(unit, this.savedAs(unit), at);
        units[saved.id] = saved;
        survivors.add(saved.id);
        return saved.id;
      });
      stacks = withStack(stacks, at, stack);
      if (tile.isImproved() && !improved[at]) improved = { ...improved, [at]: true };
    }
    for (const id of this.#units.keys()) if (!survivors.has(id)) delete units[id];
    return { ...before, units, stacks, improved };
  }
}

function freeze(unit: Unit, before: UnitState, at: Coord): UnitState {
  let saved = before;
  if (at !== saved.at || unit.getHP() !== saved.hp) saved = { ...saved, at, hp: unit.getHP() };
  if (unit instanceof Archer && unit.getArrows() !== saved.arrows)
    saved = { ...saved, arrows: unit.getArrows() };
  if (unit instanceof Worker && unit.getJobs() !== saved.jobs) saved = { ...saved, jobs: unit.getJobs() };
  return saved;
}

function withStack(stacks: Conquest['stacks'], at: Coord, stack: UnitId[]): Conquest['stacks'] {
  const before = stacks[at] ?? [];
  if (stack.length === before.length && stack.every((id, index) => id === before[index])) return stacks;
  return stack.length > 0 ? { ...stacks, [at]: stack } : without(stacks, at);
}
