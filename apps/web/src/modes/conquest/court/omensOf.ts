import { capitalised } from '@lairlands/core';
import { monsterProfile } from '@lairlands/core/battle';
import { type Conquest, enemyOf, rulesOf, type Side } from '@lairlands/core/conquest';
import { likelyDangerOf, perilsOf } from '@lairlands/core/conquest/advice';
import { leaderOf } from '@lairlands/core/conquest/ages';
import { decreeOf } from '@lairlands/core/conquest/arts';
import { wildTitle } from '@lairlands/core/conquest/chronicle';
import { citiesOf } from '@lairlands/core/conquest/economy';
import { unitsOf } from '@lairlands/core/conquest/units';
import { dangerOf, dragonWakesIn, wildsOf } from '@lairlands/core/conquest/wilds';
import { decreeStateOf } from '../decree/decreeState.ts';
import { gloryAtRest } from '../glory/standing.ts';
import { tally } from '../tally.ts';
import type { Reading } from './reader.ts';

/** A `grave` one is a loss that is about to happen. */
export interface Omen {
  readonly text: string;
  readonly grave: boolean;
}

function raidsOn(state: Conquest, side: Side): string[] {
  return citiesOf(state, side).flatMap((at) => {
    const kinds = wildsOf(state).flatMap((wild) =>
      wild.kind !== 'dragon' && dangerOf(state, wild).includes(at) ? wild.kind : [],
    );
    const [first] = kinds;
    const gates = `at the gates of ${state.cities[at]?.name}`;
    if (!first) return [];
    if (kinds.length === 1) return `The ${wildTitle(first)} is ${gates}.`;
    return `${kinds.length} raiders are ${gates}: ${tally(kinds.map((kind) => monsterProfile(kind).title))}.`;
  });
}

function threatsOfWilds(state: Conquest, side: Side): string[] {
  const fire = wildsOf(state).flatMap((wild) => (wild.kind === 'dragon' ? likelyDangerOf(state, wild) : []));
  const scorched = unitsOf(state, side).filter(({ at }) => fire.includes(at)).length;
  return [
    ...(scorched > 0 ? [`The Dragon may burn ${scorched} of your units.`] : []),
    ...raidsOn(state, side),
  ];
}

/** How the match would end, and what the reader needs or has to fear. */
function lastRoundOf({ state, reader }: Reading): string {
  const glory = gloryAtRest(state);
  const leader = leaderOf(glory);
  if (!leader) return `Last round. As things stand it is a draw, at ${glory.blue}.`;
  const verb = leader === reader ? 'you win' : `${capitalised(leader)} wins`;
  const result = `Last round. As things stand ${verb}, ${glory[leader]} to ${glory[enemyOf(leader)]}.`;
  if (!reader || (state.active !== reader && state.starter === reader)) return result;
  if (leader !== reader) return `${result} You need ${glory[leader] - glory[reader] + 1} more.`;
  const unsafe = perilsOf(state, reader).some(({ type }) => type === 'roundLimit');
  return unsafe ? `${result} That can still change.` : result;
}

function reckoningOf(reading: Reading): string[] {
  const { state } = reading;
  const { ages, lastRound } = rulesOf(state);
  if (!ages) return [];
  if (state.round === lastRound) return [lastRoundOf(reading)];
  return state.round + 1 === dragonWakesIn(state) ? ['The Dragon wakes after this round.'] : [];
}

function nudgeOf(state: Conquest, side: Side): string[] {
  const decree = decreeOf(state, side);
  return decree && decreeStateOf(state, side) === 'Last chance'
    ? [`Last chance for this age’s ${decree.title}.`]
    : [];
}

/** Whether the reader would lose the last round, as things stand. */
function isLosing({ state, reader }: Reading): boolean {
  const { ages, lastRound } = rulesOf(state);
  if (!ages || !reader || state.round < lastRound) return false;
  return leaderOf(gloryAtRest(state)) === enemyOf(reader);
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
