import { Monster, type MonsterProfile } from '../Monster.ts';
import { always, type Blow, plainBlow } from '../moves.ts';

const CLAW: Blow = plainBlow({ chanceToHit: 0.8, damage: { min: 15, max: 30 } });

const PROFILE: MonsterProfile = {
  title: 'Gremlin',
  hitPoints: 70,
  speed: 5,
  chanceToHit: CLAW.chanceToHit,
  damage: CLAW.damage,
  chanceToHeal: 0.4,
  healing: { min: 20, max: 40 },
  skill: { name: 'Frenzy', summary: 'Two attacks in a row', outcomes: always(CLAW, CLAW) },
  names: ['Snik', 'Fizzle', 'Nibbet', 'Skrit', 'Pox', 'Wizzik', 'Grib', 'Tatter'],
};

export class Gremlin extends Monster {
  constructor(name: string, hitPoints?: number) {
    super(PROFILE, name, hitPoints);
  }
}
