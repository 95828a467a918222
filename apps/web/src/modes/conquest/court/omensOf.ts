import { type Conquest, enemyOf, rulesOf, type Side } from '@lairlands/core/conquest';
import { leaderOf } from '@lairlands/core/conquest/ages';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { unitsOf } from '@lairlands/core/conquest/units';
import { dangerOf, dragonWakesIn, wildsOf } from '@lairlands/core/conquest/wilds';
import { decreeStateOf } from '../decree/decreeState.ts';
import { describeLead, gloryIfJudged } from '../glory/standing.ts';
import type { Reading } from './reader.ts';

/** A `grave` one is a loss that is about to happen. */
export interface Omen {
  readonly text: string;
  readonly grave: boolean;
}

function threatsOfWilds(state: Conquest, side: Side): string[] {
  const zoneOf = (dragon: boolean): string[] =>
    wildsOf(state).flatMap((wild) => ((wild.kind === 'dragon') === dragon ? dangerOf(state, wild) : []));
  const [fire, raid] = [zoneOf(true), zoneOf(false)];
  const scorched = unitsOf(state, side).filter(({ at }) => fire.includes(at)).length;
  const beset = citiesOf(state, side).flatMap((at) =>
    raid.includes(at) ? (state.cities[at]?.name ?? []) : [],
  );
  return [
    ...(scorched > 0 ? [`The Dragon may burn ${scorched} of your units.`] : []),
    ...(beset.length > 0 ? [`A raider is at the gates of ${beset.join(' and ')}.`] : []),
  ];
}

function reckoningOf({ state, reader }: Reading): string[] {
  const { ages, lastRound } = rulesOf(state);
  if (!ages) return [];
  if (state.round < lastRound)
    return state.round + 1 === dragonWakesIn(state) ? ['The Dragon wakes after this round.'] : [];
  return [`Last round. With the trials as they stand: ${describeLead(gloryIfJudged(state), reader)}.`];
}

function nudgeOf(state: Conquest, side: Side): string[] {
  const decree = decreeOf(state, side);
  return decree && decreeStateOf(state, side) === 'Last chance'
    ? [`Last chance for this age’s ${decree.title}.`]
    : [];
}

/** Whether the reader would lose if the match were judged as it stands, and it is about to be. */
export function isLosing({ state, reader }: Reading): boolean {
  const { ages, lastRound } = rulesOf(state);
  if (!ages || !reader || state.round < lastRound) return false;
  return leaderOf(gloryIfJudged(state)) === enemyOf(reader);
}

/** What the end of this round brings, in two omens at most, to spare the map. */
export function omensOf(reading: Reading): Omen[] {
  const { state, reader } = reading;
  const tidings = [...reckoningOf(reading), ...(reader ? nudgeOf(state, reader) : [])];
  return [
    { text: tidings.join(' '), grave: isLosing(reading) },
    { text: reader ? threatsOfWilds(state, reader).join(' ') : '', grave: true },
  ].filter(({ text }) => text);
}
