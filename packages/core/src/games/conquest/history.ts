import { incomeOf, total } from './economy.ts';
import type { ConquestEvent } from './events.ts';
import type { Conquest, Side, Tally } from './state.ts';
import { isMilitary, unitsOf } from './units.ts';

export function tallyOf(state: Conquest): Record<Side, Tally> {
  const tally = (side: Side): Tally => ({
    glory: state.sides[side].glory,
    income: total(incomeOf(state, side).gold),
    army: unitsOf(state, side).filter(isMilitary).length,
  });
  return { blue: tally('blue'), red: tally('red') };
}

const OPENERS: readonly ConquestEvent['type'][] = [
  'moved',
  'struck',
  'shotWide',
  'heroSkill',
  'founded',
  'improved',
  'recruited',
  'reloaded',
  'disbanded',
  'fightBegan',
];

export interface Dated {
  readonly round: number;
  /** Whose turn it was. */
  readonly side: Side;
  readonly event: ConquestEvent;
}

/** A chronicle's events with their turns, less the orders that were taken back. */
export function history(chronicle: readonly ConquestEvent[]): Dated[] {
  const orders: Dated[][] = [];
  let turn: Omit<Dated, 'event'> = { round: 1, side: 'blue' };
  let last: ConquestEvent | undefined;
  for (const event of chronicle) {
    if (event.type === 'turnBegan') turn = { round: event.round, side: event.side };
    const withdraws =
      event.type === 'fought' && event.blow.type === 'battleEnded' && event.blow.result === 'fled';
    const opens =
      event.type === 'turnBegan' || withdraws || (OPENERS.includes(event.type) && last?.type !== 'heroSkill');
    if (event.type !== 'undone') {
      if (opens) orders.push([]);
      orders.at(-1)?.push({ ...turn, event });
    } else if (orders.at(-1)?.[0]?.event.type !== 'turnBegan') orders.pop();
    last = event;
  }
  return orders.flat();
}

/** What a side did in its latest turn, as far as this chronicle saw it. */
export function lastTurnOf(chronicle: readonly ConquestEvent[], side: Side): ConquestEvent[] {
  const own = history(chronicle).filter((dated) => dated.side === side);
  return own.filter(({ round }) => round === own.at(-1)?.round).map(({ event }) => event);
}

function weightOf(event: ConquestEvent): number {
  if (event.type === 'killed') return event.unit.kind === 'hero' ? 3 : 0;
  const weights: Partial<Record<ConquestEvent['type'], number>> = {
    besieged: 4,
    cityTaken: 4,
    shrineTaken: 2,
    founded: 1,
  };
  return weights[event.type] ?? 0;
}

/** The weightiest events of a match, in the order in which they happened. */
export function keyMoments(chronicle: readonly ConquestEvent[], most: number): Dated[] {
  const moments = history(chronicle).filter(({ event }) => weightOf(event) > 0);
  const chosen = moments.toSorted((a, b) => weightOf(b.event) - weightOf(a.event)).slice(0, most);
  return moments.filter((moment) => chosen.includes(moment));
}
