import type { Match, Seat, Viewer } from '@lairlands/core';
import { facesPerson } from '@lairlands/protocol';
import type { Caller } from '../guests/Caller.ts';
import type { GuestIds } from '../store/GuestStore.ts';

export function seatsHeld({ players }: Match, ids: GuestIds): Seat[] {
  return players.flatMap(({ guest }, seat) => (ids.includes(guest) ? [seat] : []));
}

/** Whose eyes a guest gets: the seat that they want if it is theirs, else their first, else a spectator's. */
export function viewerFor(seats: readonly Seat[], wanted: Viewer | undefined): Viewer {
  return wanted === 'spectator' ? wanted : (seats.find((seat) => seat === wanted) ?? seats[0] ?? 'spectator');
}

/** The id by which a match knows a guest, in `seat` if they hold that. */
export function idIn(match: Match, { guest, ids }: Pick<Caller, 'guest' | 'ids'>, seat?: Seat): string {
  const seats = seatsHeld(match, ids);
  return match.players[seats.find((each) => each === seat) ?? seats[0] ?? -1]?.guest ?? guest;
}

export function playsAnother(match: Match, ids: GuestIds): boolean {
  return facesPerson(match, seatsHeld(match, ids));
}
