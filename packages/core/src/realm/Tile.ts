import { ListOfUnits } from './ListOfUnits.ts';
import { MilitaryUnit } from './MilitaryUnit.ts';
import { distance } from './reach.ts';
import type { Unit } from './Unit.ts';

export class Tile {
  readonly #x: number;
  readonly #y: number;
  readonly #units = new ListOfUnits();
  #city = false;
  #improved = false;

  constructor(x: number, y: number) {
    this.#x = x;
    this.#y = y;
  }

  static getDistance(a: Tile, b: Tile): number {
    return distance(a.#x - b.#x, a.#y - b.#y);
  }

  getX(): number {
    return this.#x;
  }

  getY(): number {
    return this.#y;
  }

  isCity(): boolean {
    return this.#city;
  }

  isImproved(): boolean {
    return this.#improved;
  }

  foundCity(): void {
    this.#city = true;
  }

  buildImprovement(): void {
    this.#improved = true;
  }

  getUnits(): Unit[] {
    return this.#units.getUnits();
  }

  addUnit(unit: Unit): boolean {
    const barred =
      unit instanceof MilitaryUnit &&
      this.#units.getArmy().some((held) => held.getFaction() !== unit.getFaction());
    if (!barred) this.#units.add(unit);
    return !barred;
  }

  removeUnit(unit: Unit): boolean {
    return this.#units.remove(unit);
  }

  selectWeakEnemy(faction: string): Unit | null {
    let weakest: Unit | null = null;
    for (const unit of this.getUnits()) {
      if (unit.getFaction() === faction) continue;
      if (!weakest || unit.getHP() < weakest.getHP()) weakest = unit;
    }
    return weakest;
  }
}
