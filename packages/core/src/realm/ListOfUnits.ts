import { MilitaryUnit } from './MilitaryUnit.ts';
import type { Unit } from './Unit.ts';

const FIRST_CAPACITY = 10;

export function grownCapacity(capacity: number): number {
  return capacity + Math.floor(capacity / 2) + 1;
}

/** An array list: units in order of arrival, followed by empty room. */
export class ListOfUnits {
  readonly #slots = new Array<Unit | undefined>(FIRST_CAPACITY);
  #size = 0;

  size(): number {
    return this.#size;
  }

  getUnits(): Unit[] {
    return this.#slots.filter((unit) => unit !== undefined);
  }

  getArmy(): MilitaryUnit[] {
    return this.#slots.filter((unit) => unit instanceof MilitaryUnit);
  }

  add(unit: Unit): void {
    if (this.#size === this.#slots.length) this.#slots.length = grownCapacity(this.#size);
    this.#slots[this.#size] = unit;
    this.#size += 1;
  }

  get(index: number): Unit {
    const unit = this.#slots[index];
    if (!unit) throw new RangeError(`No unit at ${index} in a list of ${this.#size}.`);
    return unit;
  }

  indexOf(unit: Unit): number {
    return this.#slots.findIndex((held) => held?.equals(unit));
  }

  /** Takes the very object when the list holds it, since an equal twin may differ in a match. */
  remove(unit: Unit): boolean {
    const own = this.#slots.indexOf(unit);
    const index = own >= 0 ? own : this.indexOf(unit);
    if (index < 0) return false;
    this.#slots.copyWithin(index, index + 1, this.#size);
    this.#size -= 1;
    this.#slots[this.#size] = undefined;
    return true;
  }
}
