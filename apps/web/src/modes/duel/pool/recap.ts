import { capitalised, type Seat } from '@lairlands/core';
import { sideOf } from '@lairlands/core/conquest';
import {
  duelActionOf,
  heroAt,
  narrateDuel,
  type PoolDuelEvent,
  poolDuelRulesOf,
} from '@lairlands/core/duel/pool';
import { does } from '../../../match/tableTalk.ts';
import type { PoolState } from '../editions.ts';
import type { Told } from './takesIn.ts';

export function sideName(seat: Seat): string {
  return capitalised(sideOf(seat));
}

/** A seat's short name. The viewer's own has none. */
export function shortName({ viewer }: PoolState, seat: Seat): string | undefined {
  return seat === viewer ? undefined : sideName(seat);
}

export function tell(state: PoolState, event: PoolDuelEvent): string {
  const { game } = state.view;
  return narrateDuel(poolDuelRulesOf(game), game, event, (seat) => shortName(state, seat));
}

/** A take in a line, with its first result. */
export function recapOf(state: PoolState, { take, events, late }: Told): string {
  const lateness = late ? [`${does(shortName(state, take.who), 'run')} out of time.`] : [];
  return [...lateness, ...[take, ...events.slice(0, late ? 0 : 1)].map((event) => tell(state, event))].join(
    ' ',
  );
}

/** What the clock chose when the viewer's time last ran out. */
export function chosenByClock({ chronicle, viewer, view: { game } }: PoolState): string | undefined {
  const late = chronicle.findLastIndex((event) => event.type === 'timedOut' && event.seat === viewer);
  const event = late < 0 ? undefined : chronicle[late + 1];
  if (event?.type !== 'taken' && event?.type !== 'drafted') return undefined;
  const id = event.type === 'taken' ? event.action : event.technique;
  const { title } = duelActionOf(poolDuelRulesOf(game), heroAt(game, event.who).kind, id);
  return event.type === 'taken' ? `A ${event.die} went to ${title}.` : `${title} was drafted for you.`;
}
