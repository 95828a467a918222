import type { Dice } from '../../dice/Dice.ts';
import type { Deeds, DungeonCharacter } from '../DungeonCharacter.ts';
import { Hero, type HeroProfile } from '../Hero.ts';
import { always } from '../moves.ts';

const PROFILE: HeroProfile = {
  title: 'Warrior',
  hitPoints: 125,
  speed: 4,
  chanceToHit: 0.8,
  damage: { min: 35, max: 60 },
  chanceToBlock: 0.2,
  skill: {
    name: 'Crushing blow',
    summary: '40% for 75–175',
    outcomes: always({ type: 'blow', chanceToHit: 0.4, damage: { min: 75, max: 175 } }),
  },
  names: ['Brannoc', 'Hildr', 'Torvald'],
};

export class Warrior extends Hero {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }

  crushingBlow(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.performSkill(opponent, dice);
  }

  override useSkill(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.crushingBlow(opponent, dice);
  }
}
