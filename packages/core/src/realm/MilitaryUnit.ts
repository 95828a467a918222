import { armorCover, IMPROVED_FOOTING } from './stats.ts';
import type { Tile } from './Tile.ts';
import { Unit } from './Unit.ts';

export abstract class MilitaryUnit extends Unit {
  readonly #attackDamage: number;
  readonly #attackRange: number;
  readonly #armor: number;

  constructor(
    tile: Tile,
    hp: number,
    movingRange: number,
    faction: string,
    attackDamage: number,
    attackRange: number,
    armor: number,
  ) {
    super(tile, hp, movingRange, faction);
    this.#attackDamage = attackDamage;
    this.#attackRange = attackRange;
    this.#armor = armor;
  }

  override takeAction(tile: Tile): void {
    this.strike(tile, this.#attackDamage);
  }

  override receiveDamage(amount: number): void {
    super.receiveDamage(amount * armorCover(this.#armor));
  }

  protected strike(tile: Tile, damage: number): void {
    if (!this.isActive() || !this.reaches(tile, this.#attackRange)) return;
    const enemy = tile.selectWeakEnemy(this.getFaction());
    enemy?.receiveDamage(this.getPosition().isImproved() ? damage * IMPROVED_FOOTING : damage);
  }
}
