import { enemyOf, type Report, type Side } from '@lairlands/core/conquest';
import { history } from '@lairlands/core/conquest/chronicle';
import { sceneOf } from './chronicleOf.ts';

const STIRRINGS: readonly Report['type'][] = ['wildMoved', 'breathed', 'mauled', 'plundered', 'trialJudged'];
const NEWS: readonly Report['type'][] = ['learned', 'decreed', 'grew', 'trialJudged', 'ageBegan'];

/** A fight in a lair is recalled by how it began and ended. */
function isWorthRecalling(event: Report): boolean {
  if (event.type === 'fought') return event.blow.type === 'battleEnded';
  if (event.type === 'diced') return event.blow.type === 'fightEnded';
  return sceneOf(event) !== undefined || NEWS.includes(event.type);
}

/** What has happened since the last orders of the side on turn: the enemy's turn, and the round's end before or after it. */
export function missedBy(reports: readonly Report[], side: Side): Report[] {
  const events = history(reports).map(({ event }) => event);
  const turnOf = (whose: Side, before: number): number =>
    events.findLastIndex(
      (event, index) => index < before && event.type === 'turnBegan' && event.side === whose,
    );
  const theirs = turnOf(enemyOf(side), Infinity);
  if (theirs < 0) return [];
  const [earlier, present] = [turnOf(side, theirs), turnOf(side, Infinity)];
  const stirred = events.findIndex(
    ({ type }, index) => index > earlier && index < theirs && STIRRINGS.includes(type),
  );
  return events
    .slice(stirred < 0 ? theirs : stirred, present > theirs ? present : undefined)
    .filter(isWorthRecalling);
}
