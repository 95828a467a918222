import type { Match, Seat, Viewer } from '@lairlands/core';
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

/** Whether a guest plays another person in a match that is not over, and so may be told nothing of its chances. */
export function playsAnother({ players, outcome }: Match, ids: GuestIds): boolean {
  const isOwn = ({ guest }: Match['players'][number]): boolean => ids.includes(guest);
  return !outcome && players.some(isOwn) && players.some((player) => !player.bot && !isOwn(player));
}
