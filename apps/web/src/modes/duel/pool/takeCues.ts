import type { Seat } from '@lairlands/core';
import { heroAt, type PoolDuel } from '@lairlands/core/duel/pool';
import type { FighterEvent } from '@lairlands/core/fight';
import type { Act } from '../../shared/battle/acts.ts';
import { isRanged } from '../../shared/battle/fightingStyles.ts';
import {
  boltsOf,
  FALLING,
  isFighterEvent,
  type Light,
  lightsOfFighterEvent,
  lightsOfHeroBlow,
  reactionTo,
} from '../../shared/dice/fighterCues.ts';
import type { Told } from './takesIn.ts';

/** The take that is playing out. */
export interface Cue extends Told {
  /** It is still being wound up for. */
  readonly coming: boolean;
}

export function befalling(seat: Seat, { events }: Told): FighterEvent[] {
  return events.filter(isFighterEvent).filter(({ who }) => who === seat);
}

export function goesForRival(told: Told): boolean {
  return befalling(1 - told.take.who, told).length > 0;
}

export function isFromAfar(duel: PoolDuel, { take }: Told): boolean {
  return isRanged(heroAt(duel, take.who).kind, take.action === 'skill');
}

/** `winner` has won the bout or the Duel that is on screen. */
export function actOf(duel: PoolDuel, seat: Seat, cue: Cue | undefined, winner: Seat | undefined): Act {
  const moves = cue?.take.who === seat;
  if (moves && goesForRival(cue)) return cue.coming ? 'windUp' : 'strike';
  if (cue?.coming) return 'wait';
  if (heroAt(duel, seat).hp === 0) return 'fall';
  if (cue) return reactionTo(befalling(seat, cue), moves);
  return winner === seat ? 'cheer' : 'wait';
}

/** What plays around one hero during a take, each effect once. */
export function lightsOn(duel: PoolDuel, seat: Seat, cue: Cue): Light[] {
  const { who, action } = cue.take;
  const blow = lightsOfHeroBlow(heroAt(duel, who).kind, action);
  if (cue.coming) return seat !== who && goesForRival(cue) && isFromAfar(duel, cue) ? boltsOf(blow) : [];
  const lights = befalling(seat, cue).flatMap((event) => lightsOfFighterEvent(event, () => blow));
  return [...new Map([...lights, ...(heroAt(duel, seat).hp === 0 ? FALLING : [])])];
}
