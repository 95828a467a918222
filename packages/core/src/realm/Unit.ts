import { reaches } from './reach.ts';
import { CITY_COVER } from './stats.ts';
import type { Tile } from './Tile.ts';

export abstract class Unit {
  #position: Tile;
  #hp: number;
  #gone = false;
  readonly #movingRange: number;
  readonly #faction: string;

  constructor(tile: Tile, hp: number, movingRange: number, faction: string) {
    this.#position = tile;
    this.#hp = hp;
    this.#movingRange = movingRange;
    this.#faction = faction;
    if (!tile.addUnit(this)) throw new Error('Another faction’s army holds that tile.');
  }

  getPosition(): Tile {
    return this.#position;
  }

  getHP(): number {
    return this.#hp;
  }

  getFaction(): string {
    return this.#faction;
  }

  moveTo(tile: Tile): boolean {
    if (!this.isActive()) return false;
    if (tile === this.#position) return true;
    if (!this.reaches(tile, this.#movingRange) || !tile.addUnit(this)) return false;
    this.#position.removeUnit(this);
    this.#position = tile;
    return true;
  }

  receiveDamage(amount: number): void {
    this.loseHP(this.#position.isCity() ? amount * CITY_COVER : amount);
  }

  /** Regains `amount`, up to `fullHP`. */
  rest(amount: number, fullHP: number): void {
    if (this.isActive() && this.#hp < fullHP) this.#hp = Math.min(fullHP, this.#hp + amount);
  }

  equals(other: unknown): boolean {
    return (
      other instanceof Unit &&
      other.constructor === this.constructor &&
      other.#position === this.#position &&
      other.#hp === this.#hp &&
      other.#faction === this.#faction
    );
  }

  abstract takeAction(tile: Tile): void;

  /** Neither dead nor spent. */
  protected isActive(): boolean {
    return !this.#gone && this.#hp > 0;
  }

  protected reaches(tile: Tile, range: number): boolean {
    return reaches(range, tile.getX() - this.#position.getX(), tile.getY() - this.#position.getY());
  }

  protected loseHP(amount: number): void {
    if (!(amount >= 0)) throw new RangeError('Damage must be zero or more.');
    this.#hp -= amount;
    if (this.#hp <= 0) this.leave();
  }

  protected leave(): void {
    // Leaving twice would take an equal unit off the tile instead.
    if (!this.#gone) this.#position.removeUnit(this);
    this.#gone = true;
  }
}
