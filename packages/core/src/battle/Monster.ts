import type { Dice } from '../dice/Dice.ts';
import { type Deeds, DungeonCharacter, type Profile } from './DungeonCharacter.ts';
import type { Range } from './moves.ts';

export interface MonsterProfile extends Profile {
  readonly chanceToHeal: number;
  readonly healing: Range;
}

export abstract class Monster extends DungeonCharacter<MonsterProfile> {
  /** Rolls to heal. */
  heal(dice: Dice): Deeds {
    const { chanceToHeal, healing } = this.getProfile();
    return dice.chance(chanceToHeal) ? this.regain(dice.between(healing.min, healing.max)) : [];
  }

  override useSkill(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.performSkill(opponent, dice);
  }

  protected override blocks(): boolean {
    return false;
  }

  protected override recover(dice: Dice): Deeds {
    return this.heal(dice);
  }
}
