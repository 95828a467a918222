import type { Match, Seat } from '@lairlands/core';
import type { Caller } from '../guests/Caller.ts';
import type { GuestIds } from '../store/GuestStore.ts';

export function seatsHeld({ players }: Match, ids: GuestIds): Seat[] {
  return players.flatMap(({ guest }, seat) => (ids.includes(guest) ? [seat] : []));
}

/** The id by which a match knows a guest, in `seat` if they hold that. */
export function idIn(match: Match, { guest, ids }: Pick<Caller, 'guest' | 'ids'>, seat?: Seat): string {
  const seats = seatsHeld(match, ids);
  return match.players[seats.find((each) => each === seat) ?? seats[0] ?? -1]?.guest ?? guest;
}
