import type { ConquestEvent, Feat } from './events.ts';
import type { GlorySource } from './kinds.ts';
import type { Coord } from './map/coords.ts';
import { rulesOf } from './rules/rulesets.ts';
import type { City, Conquest, Side, SideState, Spoils, UnitId, UnitKind, UnitState } from './state.ts';
import { Scene } from './units/Scene.ts';
import { fullHP, unitById } from './units/units.ts';

const SOURCES: Partial<Record<Feat, GlorySource>> = {
  kill: 'kills',
  fallenHero: 'kills',
  lair: 'monsters',
  raider: 'monsters',
  dragon: 'dragon',
};

/** The next state and its events, while an order is carried out. The state it began with is never changed. */
export class Draft {
  state: Conquest;
  readonly events: ConquestEvent[] = [];

  constructor(state: Conquest) {
    this.state = state;
  }

  tell(event: ConquestEvent): void {
    this.events.push(event);
  }

  /** Runs the rule classes and keeps what they did. */
  enact<T>(action: (scene: Scene) => T): T {
    const scene = new Scene(this.state);
    const result = action(scene);
    this.state = scene.save();
    return result;
  }

  set(change: Partial<Conquest>): void {
    this.state = { ...this.state, ...change };
  }

  setSide(side: Side, change: Partial<SideState>): void {
    const { sides } = this.state;
    this.set({ sides: { ...sides, [side]: { ...sides[side], ...change } } });
  }

  setCity(at: Coord, city: City): void {
    this.set({ cities: { ...this.state.cities, [at]: city } });
  }

  /** Does nothing for a unit that has left the map. */
  setOrders(id: UnitId, orders: UnitState['orders']): void {
    const unit = this.state.units[id];
    if (unit) this.set({ units: { ...this.state.units, [id]: { ...unit, orders } } });
  }

  grant(side: Side, { gold, glory }: Spoils, source?: GlorySource): void {
    const before = this.state.sides[side];
    if (glory > 0 && source && rulesOf(this.state).ages)
      this.setSide(side, { renown: { ...before.renown, [source]: (before.renown?.[source] ?? 0) + glory } });
    this.setSide(side, { gold: Math.max(0, before.gold + gold), glory: before.glory + glory });
  }

  reward(side: Side, at: Coord, deed: Feat, spoils: Spoils): void {
    this.grant(side, spoils, SOURCES[deed]);
    this.tell({ type: 'rewarded', side, at, deed, ...spoils });
  }

  raise(side: Side, kind: UnitKind, at: Coord, health = 1): UnitState {
    const unitsRaised = this.state.sides[side].unitsRaised + 1;
    const id = `${side.charAt(0)}${unitsRaised}`;
    const hp = fullHP(this.state, { side, kind }) * health;
    this.setSide(side, { unitsRaised });
    this.enact((scene) => scene.place({ id, side, kind, at, hp }));
    return unitById(this.state, id);
  }

  move(id: UnitId, to: Coord): void {
    this.enact((scene) => scene.move(id, to));
  }

  dismiss({ id, at }: UnitState): void {
    this.enact((scene) => scene.tile(at).removeUnit(scene.unit(id)));
  }
}
