import { incomeOf, total } from '../economy/income.ts';
import type { ConquestEvent, Report } from '../events.ts';
import type { OrderPlayed } from '../orders/playOrder.ts';
import { type Conquest, enemyOf, type Side, type Tally } from '../state.ts';
import { isMilitary, unitsOf } from '../units/units.ts';

export function tallyOf(state: Conquest): Record<Side, Tally> {
  const tally = (side: Side): Tally => ({
    glory: state.sides[side].glory,
    income: total(incomeOf(state, side).gold),
    army: unitsOf(state, side).filter(isMilitary).length,
  });
  return { blue: tally('blue'), red: tally('red') };
}

/** As the round's last turn left the sides, with the glory that its end brought but not the next turn's income. */
export function tallyOfRound(before: Conquest, { state, events }: OrderPlayed): Record<Side, Tally> {
  const tallies = tallyOf(before);
  const income = events.find((event) => event.type === 'earned');
  const closed = (side: Side): Tally => ({
    ...tallies[side],
    glory: state.sides[side].glory - (income?.side === side ? income.glory : 0),
  });
  return { blue: closed('blue'), red: closed('red') };
}

const OPENERS: readonly Report['type'][] = [
  'moved',
  'shotWide',
  'heroSkill',
  'founded',
  'improved',
  'recruited',
  'reloaded',
  'disbanded',
  'fightBegan',
  'pillaged',
  'learned',
  'decreed',
  'grew',
  'withdrew',
];

function opensOrder(event: Report, last: Report | undefined): boolean {
  if (event.type === 'fought') return event.blow.type === 'battleEnded' && event.blow.result === 'fled';
  if (event.type === 'diced') return event.blow.type === 'spent';
  if (event.type === 'struck' && event.splash) return false;
  if (event.type === 'learned' && event.byOracle) return false;
  // Under fog, the blow that slew a wild may go unseen.
  if (event.type === 'wildSlain') return last?.type !== 'hunted' || last.hp > 0;
  if (event.type === 'struck' || event.type === 'hunted')
    return last?.type !== 'heroSkill' || event.unit.kind !== 'hero';
  return event.type === 'turnBegan' || OPENERS.includes(event.type);
}

export interface Dated<E extends Report = ConquestEvent> {
  readonly round: number;
  /** Whose turn it was. */
  readonly side: Side;
  readonly event: E;
}

/** A chronicle's events with their turns, less the orders that were taken back. */
export function history<E extends Report>(chronicle: readonly E[]): Dated<E>[] {
  const orders: Dated<E>[][] = [];
  let turn: Omit<Dated, 'event'> = { round: 1, side: 'blue' };
  let last: Report | undefined;
  for (const event of chronicle) {
    if (event.type === 'turnBegan') turn = { round: event.round, side: event.side };
    if (event.type !== 'undone') {
      if (opensOrder(event, last)) orders.push([]);
      orders.at(-1)?.push({ ...turn, event });
    } else if (orders.at(-1)?.[0]?.event.type !== 'turnBegan') orders.pop();
    last = event;
  }
  return orders.flat();
}

/** What a side did in its latest turn, as far as this chronicle saw it. */
export function lastTurnOf<E extends Report>(chronicle: readonly E[], side: Side): E[] {
  const own = history(chronicle).filter((dated) => dated.side === side);
  return own.filter(({ round }) => round === own.at(-1)?.round).map(({ event }) => event);
}

/** Those that the wilds killed between the side's own last turn and the enemy's. */
function preyOf(chronicle: readonly ConquestEvent[], side: Side): ConquestEvent[] {
  const theirs = chronicle.findLastIndex((event) => event.type === 'turnBegan' && event.side !== side);
  const own = chronicle.findLastIndex(({ type }, index) => type === 'turnBegan' && index < theirs);
  return chronicle
    .slice(Math.max(0, own), Math.max(0, theirs))
    .filter(
      (event, index, all) =>
        event.type === 'killed' && event.unit.side === side && all[index - 1]?.type === 'mauled',
    );
}

/** The units, cities and shrines that a side has lost since its last orders. */
export function lossesOf(chronicle: readonly ConquestEvent[], side: Side): ConquestEvent[] {
  const shrines = new Set(
    chronicle.flatMap((event) => (event.type === 'shrineTaken' && event.side === side ? [event.at] : [])),
  );
  const taken = lastTurnOf(chronicle, enemyOf(side)).filter(
    (event) =>
      event.type === 'cityTaken' ||
      event.type === 'pillaged' ||
      (event.type === 'shrineTaken' && shrines.has(event.at)) ||
      (event.type === 'killed' && event.unit.side === side),
  );
  return [
    ...preyOf(chronicle, side),
    ...taken,
    ...lastTurnOf(chronicle, side).filter(({ type }) => type === 'deserted'),
  ];
}

function weightOf(event: ConquestEvent): number {
  if (event.type === 'killed') return event.unit.kind === 'hero' ? 3 : 0;
  if (event.type === 'wildSlain') return event.wild.kind === 'dragon' ? 4 : 0;
  const weights: Partial<Record<ConquestEvent['type'], number>> = {
    besieged: 4,
    cityTaken: 4,
    shrineTaken: 2,
    founded: 1,
    trialJudged: 3,
  };
  return weights[event.type] ?? 0;
}

/** The weightiest events of a match, in the order in which they happened. */
export function keyMoments(chronicle: readonly ConquestEvent[], most: number): Dated[] {
  const moments = history(chronicle).filter(({ event }) => weightOf(event) > 0);
  const chosen = moments.toSorted((a, b) => weightOf(b.event) - weightOf(a.event)).slice(0, most);
  return moments.filter((moment) => chosen.includes(moment));
}
