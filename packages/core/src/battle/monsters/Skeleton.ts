import { Monster, type MonsterProfile } from '../Monster.ts';
import { always, type Blow, plainBlow } from '../moves.ts';

const SLASH: Blow = plainBlow({ chanceToHit: 0.8, damage: { min: 30, max: 50 } });

const PROFILE: MonsterProfile = {
  title: 'Skeleton',
  hitPoints: 100,
  speed: 3,
  chanceToHit: SLASH.chanceToHit,
  damage: SLASH.damage,
  chanceToHeal: 0.3,
  healing: { min: 30, max: 50 },
  skill: {
    name: 'Drain',
    summary: 'An attack that heals it by half the damage',
    outcomes: always({ ...SLASH, drain: 0.5 }),
  },
  names: ['Marrow', 'Ossric', 'Rattle', 'Vesper', 'Cinder', 'Hollow', 'Mortis', 'Sexton'],
};

export class Skeleton extends Monster {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }
}
