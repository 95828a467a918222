import { MilitaryUnit } from './MilitaryUnit.ts';
import { WARRIOR } from './stats.ts';
import type { Tile } from './Tile.ts';

export class Warrior extends MilitaryUnit {
  constructor(tile: Tile, hp: number, faction: string) {
    super(tile, hp, WARRIOR.moves, faction, WARRIOR.attack, WARRIOR.range, WARRIOR.armor);
  }
}
