import type { Draft } from './Draft.ts';
import { isAlive } from './Fight.ts';

/** Ends the fight if a side has fallen, and tells whether it is over. If both have, the hero has lost. */
export function decide({ fight, events }: Draft): boolean {
  const lives = isAlive(fight.hero);
  if (lives && fight.foes.some(isAlive)) return false;
  fight.result = lives ? 'won' : 'lost';
  events.push({ type: 'fightEnded', result: fight.result });
  return true;
}
