import type { Dice } from '../../dice/Dice.ts';
import type { Deeds, DungeonCharacter } from '../DungeonCharacter.ts';
import { Hero, type HeroProfile } from '../Hero.ts';
import { always } from '../moves.ts';

const PROFILE: HeroProfile = {
  title: 'Paladin',
  hitPoints: 100,
  speed: 4,
  chanceToHit: 0.7,
  damage: { min: 30, max: 45 },
  chanceToBlock: 0.3,
  skill: {
    name: 'Smite',
    summary: 'Pays 15 HP for 30–55, with no miss or heal roll; a hero may block it',
    cost: 15,
    outcomes: always({ type: 'blow', chanceToHit: 1, damage: { min: 30, max: 55 }, searing: true }),
  },
  names: ['Aldric', 'Seraphine', 'Gawen'],
};

export class Paladin extends Hero {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }

  smite(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.performSkill(opponent, dice);
  }

  override useSkill(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.smite(opponent, dice);
  }
}
