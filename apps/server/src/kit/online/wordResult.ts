import type { Client } from '@lairlands/client';
import { capitalised, type Seat } from '@lairlands/core';
import type { ViewerState } from '@lairlands/protocol';

function verdictOf({ view: { game, outcome } }: ViewerState, seat: Seat): string {
  if (!game || !outcome || outcome.reason === 'cancelled') return 'not played';
  if (outcome.winner === undefined) return 'drawn';
  return outcome.winner === seat ? 'won' : 'lost';
}

/** "Duel against Knight: won, rating 1675? http://…", where the question mark is for a provisional rating. */
export async function wordResult(
  client: Client,
  url: string,
  state: ViewerState,
  seat: Seat,
): Promise<string> {
  const { match, view } = state;
  const ratings = view.rated && (await client.ratings.ofMatch(match));
  const after = ratings?.ok ? ratings.seats.find((each) => each.seat === seat)?.after : undefined;
  const rating = after ? `, rating ${Math.round(after.rating)}${after.provisional ? '?' : ''}` : '';
  const rival = view.players[1 - seat]?.name;
  return `${capitalised(view.mode)} against ${rival}: ${verdictOf(state, seat)}${rating}  ${url}m/${match}`;
}
