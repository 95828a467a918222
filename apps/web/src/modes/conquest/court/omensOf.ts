import { counted } from '@lairlands/core';
import { type Conquest, rulesOf, type Side } from '@lairlands/core/conquest';
import { winningLead } from '@lairlands/core/conquest/ages';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { unitsOf } from '@lairlands/core/conquest/units';
import { dangerOf, wildsOf } from '@lairlands/core/conquest/wilds';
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
    ...(scorched > 0 ? [`The Dragon may burn ${counted(scorched, 'unit')} of yours this round.`] : []),
    ...(beset.length > 0 ? [`A raider is at the gates of ${beset.join(' and ')}.`] : []),
  ];
}

function tidingsOf({ state, reader }: Reading): string[] {
  const { ages, wilds, lastRound } = rulesOf(state);
  if (!ages) return [];
  const standing = describeLead(gloryIfJudged(state), reader);
  const decree = reader && decreeStateOf(state, reader) === 'Last chance' && decreeOf(state, reader);
  return [
    state.round === lastRound && `Last round. With the trials as they stand: ${standing}.`,
    state.round < lastRound &&
      winningLead(state) < Infinity &&
      `After this round a lead of ${winningLead(state)} wins${wilds ? ', or else the Dragon wakes' : ''}.`,
    decree && `Last chance for this age’s ${decree.title}.`,
  ].flatMap((text) => text || []);
}

/** What the end of this round brings. The tidings are one omen, to spare the map. */
export function omensOf(reading: Reading): Omen[] {
  const { state, reader } = reading;
  const tidings = tidingsOf(reading).join(' ');
  return [
    ...(reader ? threatsOfWilds(state, reader) : []).map((text) => ({ text, grave: true })),
    ...(tidings ? [{ text: tidings, grave: false }] : []),
  ];
}
