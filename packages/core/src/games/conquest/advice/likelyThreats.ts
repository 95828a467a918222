import type { Coord } from '../map/coords.ts';
import type { Conquest, Side, UnitState, Wild } from '../state.ts';
import { dangerOf, isVacant } from '../wilds/wilds.ts';
import { enemyTurn } from './enemyTurn.ts';
import { prepared, withArts, withDecree, withGifts } from './preparations.ts';
import { maulingsOf, onslaughtIn, zoneOf } from './threat.ts';

/** What a threat that is not likely would take: the enemy's decree, a new art, both, or that a wild's step is barred. */
export type LongShot = 'decree' | 'art' | 'both' | 'barred';

/** A wild whose step is free will take it. */
export function likelyDangerOf(state: Conquest, wild: Wild & { readonly at: Coord }): Coord[] {
  return dangerOf(state, isVacant(state, wild.to) ? { ...wild, at: wild.to } : wild);
}

function threatsIn(state: Conquest, turn: Conquest, mover?: UnitState): Set<Coord> {
  return zoneOf(onslaughtIn(state, turn, maulingsOf(state, likelyDangerOf), mover));
}

/** The part of `threatsTo` that the enemy can strike with what it has. A gift that waits costs nothing, and so counts. */
export function likelyThreatsTo(state: Conquest, side: Side, mover?: UnitState): Set<Coord> {
  return threatsIn(state, withGifts(enemyTurn(state, side)), mover);
}

/** For a tile of `threatsTo` that is not a likely one. */
export function longShotAt(state: Conquest, side: Side, at: Coord, mover?: UnitState): LongShot {
  const turn = enemyTurn(state, side);
  const reaches = (ready: Conquest): boolean => threatsIn(state, ready, mover).has(at);
  if (reaches(withDecree(withGifts(turn)))) return 'decree';
  if (reaches(withArts(withGifts(turn)))) return 'art';
  return reaches(prepared(turn)) ? 'both' : 'barred';
}
