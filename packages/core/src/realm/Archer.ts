import { MilitaryUnit } from './MilitaryUnit.ts';
import { ARCHER } from './stats.ts';
import type { Tile } from './Tile.ts';

export class Archer extends MilitaryUnit {
  #arrows: number;

  /** `arrows` is for restoring a saved Archer. */
  constructor(tile: Tile, hp: number, faction: string, arrows: number = ARCHER.arrows) {
    super(tile, hp, ARCHER.moves, faction, ARCHER.attack, ARCHER.range, ARCHER.armor);
    this.#arrows = arrows;
  }

  getArrows(): number {
    return this.#arrows;
  }

  override takeAction(tile: Tile): void {
    if (!this.isActive()) return;
    if (this.#arrows === 0) {
      this.#arrows = ARCHER.arrows;
      return;
    }
    this.#arrows -= 1;
    super.takeAction(tile);
  }

  override equals(other: unknown): boolean {
    return other instanceof Archer && super.equals(other) && other.#arrows === this.#arrows;
  }
}
