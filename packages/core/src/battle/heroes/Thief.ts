import type { Dice } from '../../dice/Dice.ts';
import type { Deeds, DungeonCharacter } from '../DungeonCharacter.ts';
import { Hero, type HeroProfile } from '../Hero.ts';
import { type Blow, plainBlow } from '../moves.ts';

const STAB: Blow = plainBlow({ chanceToHit: 0.8, damage: { min: 20, max: 40 } });

const PROFILE: HeroProfile = {
  title: 'Thief',
  hitPoints: 75,
  speed: 6,
  chanceToHit: STAB.chanceToHit,
  damage: STAB.damage,
  chanceToBlock: 0.4,
  skill: {
    name: 'Surprise attack',
    summary: '80% to attack, half of those with an extra turn',
    outcomes: [
      { percent: 40, effects: [STAB, { type: 'extraTurn' }] },
      { percent: 20, effects: [{ type: 'caught' }] },
      { percent: 40, effects: [STAB] },
    ],
  },
  names: ['Wren', 'Corvin', 'Nyx'],
};

export class Thief extends Hero {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }

  surpriseAttack(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.performSkill(opponent, dice);
  }

  override useSkill(opponent: DungeonCharacter, dice: Dice): Deeds {
    return this.surpriseAttack(opponent, dice);
  }
}
