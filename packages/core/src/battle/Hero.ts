import type { Dice } from '../dice/Dice.ts';
import { type Deeds, DungeonCharacter, type Profile } from './DungeonCharacter.ts';

export interface HeroProfile extends Profile {
  readonly chanceToBlock: number;
}

export type HeroChoice = 'attack' | 'skill';

export const HERO_CHOICES: readonly HeroChoice[] = ['attack', 'skill'];

export function turnsPerRound(hero: Profile, opponent: Profile): number {
  return Math.max(1, Math.floor(hero.speed / opponent.speed));
}

export abstract class Hero extends DungeonCharacter<HeroProfile> {
  turnsPerRound(opponent: DungeonCharacter): number {
    return turnsPerRound(this.getProfile(), opponent.getProfile());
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
