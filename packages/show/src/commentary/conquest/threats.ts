import { type Conquest, enemyOf, rulesOf, seatOf } from '@lairlands/core/conquest';
import { ageOf } from '@lairlands/core/conquest/ages';
import { shownHP } from '@lairlands/core/conquest/chronicle';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { type Coord, stepsBetween } from '@lairlands/core/conquest/map';
import { fullHP, isOccupied } from '@lairlands/core/conquest/units';
import type { Calls } from '../Voice.ts';
import { armyOf } from './bySide.ts';
import type { ThreatSaying } from './ConquestSaying.ts';

/** The steps within which a soldier counts as near. */
export const NEAR = 2;
/** A hero with less than this share of HP is in trouble against two, and any hero against three. */
const WOUNDED = 0.7;

/** What hangs over the two sides as a turn begins. */
export function threatsIn(state: Conquest): Calls<ThreatSaying> {
  const { active: side, round } = state;
  const enemy = enemyOf(side);
  const near = (at: Coord, of: typeof side): number =>
    armyOf(state, of).filter((unit) => stepsBetween(unit.at, at) <= NEAR).length;
  const { capital, siege } = state.sides[side];
  const turnsLeft = rulesOf(state).siegeTurns - siege;
  const [attackers, defenders] = [near(capital, enemy), near(capital, side)];
  const city = citiesOf(state, side)
    .sort()
    .find((at) => at !== capital && isOccupied(state, at, side));
  // The hero who has just moved is the one who must stand and take it.
  const hero = armyOf(state, enemy).find(({ kind }) => kind === 'hero');
  const enemies = hero ? near(hero.at, side) : 0;
  const danger = { side, seat: seatOf(enemy) };
  const isBesieged = isOccupied(state, capital, side);
  // A capture needs the enemy's turn to begin, and the last round may have none left.
  const enemyTurns = rulesOf(state).lastRound - round + (side === state.starter ? 1 : 0);
  return [
    isBesieged && turnsLeft <= enemyTurns && { type: 'siege', ...danger, turnsLeft, at: capital, weight: 3 },
    city !== undefined && enemyTurns > 0 && { type: 'cityOccupied', ...danger, at: city, weight: 2 },
    !isBesieged &&
      attackers > Math.max(1, defenders) && {
        type: 'capitalMenaced',
        ...danger,
        attackers,
        defenders,
        at: capital,
        weight: 2,
        topic: `menaced ${side} ${ageOf(state)}`,
      },
    hero &&
      enemies > (hero.hp < WOUNDED * fullHP(state, hero) ? 1 : 2) &&
      near(hero.at, enemy) === 1 && {
        type: 'heroCutOff',
        side: enemy,
        seat: seatOf(side),
        enemies,
        hp: shownHP(hero.hp),
        at: hero.at,
        weight: 2,
        topic: `cut off ${enemy} ${ageOf(state)}`,
      },
  ];
}
