import type { Dice } from '../dice/Dice.ts';
import { type Deeds, DungeonCharacter, type Profile } from './DungeonCharacter.ts';

export interface HeroProfile extends Profile {
  readonly chanceToBlock: number;
}

export type HeroChoice = 'attack' | 'skill';

export abstract class Hero extends DungeonCharacter<HeroProfile> {
  turnsPerRound(opponent: DungeonCharacter): number {
    return Math.max(1, Math.floor(this.getProfile().speed / opponent.getProfile().speed));
  }

  /** What this hero can do with a turn. */
  battleChoices(): HeroChoice[] {
    return this.canUseSkill() ? ['attack', 'skill'] : ['attack'];
  }

  protected override blocks(dice: Dice): boolean {
    return dice.chance(this.getProfile().chanceToBlock);
  }

  protected override recover(): Deeds {
    return [];
  }
}
