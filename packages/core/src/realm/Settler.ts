import { SETTLER } from './stats.ts';
import type { Tile } from './Tile.ts';
import { Unit } from './Unit.ts';

export class Settler extends Unit {
  constructor(tile: Tile, hp: number, faction: string) {
    super(tile, hp, SETTLER.moves, faction);
  }

  override takeAction(tile: Tile): void {
    if (!this.isActive() || tile !== this.getPosition() || tile.isCity()) return;
    tile.foundCity();
    this.leave();
  }
}
