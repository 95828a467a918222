import { Archer, Warrior } from '../../../realm/index.ts';
import { MilitaryUnit } from '../../../realm/MilitaryUnit.ts';
import type { Tile } from '../../../realm/Tile.ts';
import type { UnitStats } from '../rules/Ruleset.ts';

// The rule classes keep their numbers. Counters and perks come in as the `force` of one blow.

/** A military unit that is nothing but its row of numbers. */
export class Soldier extends MilitaryUnit {
  force = 1;

  constructor(tile: Tile, hp: number, faction: string, { moves, attack, range, armor }: UnitStats) {
    super(tile, hp, moves, faction, attack, range, armor);
  }

  protected override strike(tile: Tile, damage: number): void {
    super.strike(tile, damage * this.force);
  }
}

export class MapWarrior extends Warrior {
  force = 1;

  protected override strike(tile: Tile, damage: number): void {
    super.strike(tile, damage * this.force);
  }
}

export class MapArcher extends Archer {
  force = 1;

  protected override strike(tile: Tile, damage: number): void {
    super.strike(tile, damage * this.force);
  }
}
