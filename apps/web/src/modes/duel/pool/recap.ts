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
import { blowsIn } from './forecast.ts';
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

/** A take's blows as one, with the conditions that they leave, or else its first result. */
function mainResults({ take, events }: Pick<Told, 'take' | 'events'>): readonly PoolDuelEvent[] {
  const [blow, ...more] = blowsIn(events, take.who);
  if (!blow) return events.slice(0, 1);
  const whole = more.reduce(
    (sum, next) => ({ ...next, lost: sum.lost + next.lost, blocked: sum.blocked + next.blocked }),
    blow,
  );
  return [whole, ...events.filter(({ type }) => type === 'afflicted')];
}

/** A take in a line, with what came of it. */
export function recapOf(state: PoolState, { take, events, late }: Told): string {
  const lateness = late ? [`${does(shortName(state, take.who), 'run')} out of time.`] : [];
  return [
    ...lateness,
    ...[take, ...(late ? [] : mainResults({ take, events }))].map((event) => tell(state, event)),
  ].join(' ');
}

/** Why one hero begins a bout behind Guard. */
export function headStartOf(state: PoolState): string {
  const { game: duel } = state.view;
  const { secondGuard } = poolDuelRulesOf(duel);
  return `${does(shortName(state, 1 - duel.opener), 'get')} ${secondGuard} Guard for going second.`;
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
