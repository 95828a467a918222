import type { Dice } from '../../dice/Dice.ts';
import type { Deeds, DungeonCharacter } from '../DungeonCharacter.ts';
import { Hero, type HeroProfile } from '../Hero.ts';
import { always } from '../moves.ts';

const PROFILE: HeroProfile = {
  title: 'Sorceress',
  hitPoints: 75,
  speed: 5,
  chanceToHit: 0.7,
  damage: { min: 25, max: 45 },
  chanceToBlock: 0.3,
  skill: {
    name: 'Heal',
    summary: 'Regains 25–50, never fails',
    outcomes: always({ type: 'mend', amount: { min: 25, max: 50 } }),
  },
  names: ['Ysolde', 'Maren', 'Sable'],
};

export class Sorceress extends Hero {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }

  heal(dice: Dice): Deeds {
    return this.performSkill(this, dice);
  }

  override useSkill(_opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.heal(dice);
  }
}
