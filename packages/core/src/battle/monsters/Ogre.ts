import { Monster, type MonsterProfile } from '../Monster.ts';
import { always } from '../moves.ts';

const PROFILE: MonsterProfile = {
  title: 'Ogre',
  hitPoints: 200,
  speed: 2,
  chanceToHit: 0.6,
  damage: { min: 30, max: 60 },
  chanceToHeal: 0.1,
  healing: { min: 30, max: 60 },
  skill: {
    name: 'Smash',
    summary: '50% for 60–90',
    outcomes: always({ type: 'blow', chanceToHit: 0.5, damage: { min: 60, max: 90 } }),
  },
  names: ['Grulda', 'Morgrub', 'Thokk', 'Bolgra', 'Urzog', 'Dumgar', 'Hrunda', 'Gorm'],
};

export class Ogre extends Monster {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }
}
