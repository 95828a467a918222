import type { Tile } from '../../../realm/Tile.ts';
import { Soldier } from './Soldier.ts';

/** A hero as it stands on the map. */
export class MapHeroUnit extends Soldier {
  /** Pays `cost`, which neither armor nor a city softens, for an attack of `damage`. */
  strikeWithSkill(tile: Tile, damage: number, cost: number): void {
    this.loseHP(cost);
    this.strike(tile, damage);
  }

  /** Leaves a lair with the HP that the battle left, but no more than it brought. */
  leaveLair(battleHP: number): void {
    if (battleHP < this.getHP()) this.loseHP(this.getHP() - battleHP);
  }
}
