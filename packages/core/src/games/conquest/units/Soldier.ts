import { MilitaryUnit } from '../../../realm/MilitaryUnit.ts';
import type { Tile } from '../../../realm/Tile.ts';
import type { UnitStats } from '../rules/Ruleset.ts';

/** A military unit that is nothing but its row of numbers. */
export class Soldier extends MilitaryUnit {
  constructor(tile: Tile, hp: number, faction: string, { moves, attack, range, armor }: UnitStats) {
    super(tile, hp, moves, faction, attack, range, armor);
  }
}
