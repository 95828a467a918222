import type { Outcome, Seat } from '@lairlands/core';
import { duellistAt } from '@lairlands/core/duel';
import type { CardOwner } from '@lairlands/core/duel/pool';
import { does, type Naming, whyEnded } from '../../match/tableTalk.ts';
import { nameWithSide } from '../../ui/nameWithSide.ts';
import type { FirstState, PoolState } from './editions.ts';

type Begun = FirstState | PoolState;

// A name and the bouts won are alike in both editions.
function heroOf({ view }: Begun, seat: Seat): { readonly name: string; readonly bouts: number } {
  return duellistAt(view.game, seat);
}

/** The viewer's own hero stands on the left. */
export function leftSeat({ viewer }: Begun): Seat {
  return viewer === 'spectator' ? 0 : viewer;
}

/** Whose a seat's cards are to the viewer. */
export function ownerOf({ viewer }: Begun, seat: Seat): CardOwner {
  if (viewer === 'spectator') return 'watched';
  return viewer === seat ? 'duellist' : 'rival';
}

export function nameInDuel(state: Begun, seat: Seat): string {
  return nameWithSide(heroOf(state, seat).name, seat);
}

export function namingFor(state: Begun): Naming {
  return (seat) => (seat === state.viewer ? undefined : nameInDuel(state, seat));
}

export function whyDuelEnded(state: Begun, outcome: Outcome): string {
  const who = namingFor(state);
  const { winner = 0 } = outcome;
  const score = `${heroOf(state, winner).bouts}–${heroOf(state, 1 - winner).bouts}`;
  return whyEnded(outcome, who) ?? `${does(who(winner), 'win')} the Duel, ${score}.`;
}
