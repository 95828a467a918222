import { BOT_LEVELS, type EndReason } from '@lairlands/core';
import { HERO_KINDS } from '@lairlands/core/battle';
import { ALL_FACTIONS, rulesOf } from '@lairlands/core/conquest';
import { type Measure, row } from '../Measure.ts';
import { type Estimate, exactly, median, share } from '../statistics.ts';
import { measureAges } from './measureAges.ts';
import { type Entrant, type Played, score } from './playBout.ts';
import { plansUnder } from './schedule.ts';

export function measure(played: readonly Played[], rules = 1): Measure[] {
  const hasAges = rulesOf({ rules }).ages !== undefined;
  const mirror = played.filter(({ entrants: [a, b], idleAfter }) => a === b && !idleAfter);
  const beats = (a: Entrant, b: Entrant): Estimate =>
    share(
      played
        .filter(({ entrants }) => entrants.includes(a) && entrants.includes(b))
        .map((bout) => score(bout, bout.entrants.indexOf(a))),
    );
  // A match in which both picked alike says nothing about the pick.
  const wins = (pick: 'faction' | 'hero', kind: string): Estimate =>
    share(
      mirror.flatMap((bout) => {
        const seats = [0, 1].filter((seat) => bout.picks[seat]?.[pick] === kind);
        return seats.length === 1 ? seats.map((seat) => score(bout, seat)) : [];
      }),
    );
  const endedBy = (reason: EndReason): Estimate =>
    share(mirror.map(({ outcome }) => Number(outcome?.reason === reason)));
  const refused = played.reduce((total, bout) => total + bout.refused, 0);
  const unfinished = played.filter(({ outcome }) => !outcome).length;

  return [
    row(
      'firstPlayer',
      'First player wins',
      share(mirror.map((bout) => score(bout, bout.starter))),
      [0.46, 0.54],
    ),
    ...ALL_FACTIONS.map((kind) =>
      row(kind, `Faction wins: ${kind}`, wins('faction', kind), [0.44, 0.56], { group: 'factions' }),
    ),
    ...HERO_KINDS.map((kind) =>
      row(kind, `Hero wins: ${kind}`, wins('hero', kind), [0.44, 0.56], { group: 'heroes' }),
    ),
    row('medianRounds', 'Median rounds', median(mirror.map(({ rounds }) => rounds)), [14, 22], {
      unit: 'number',
    }),
    row('byRoundLimit', 'Ended by the round limit', endedBy('roundLimit'), [0, 0.1]),
    row('byCapital', 'Ended by taking the capital', endedBy('capital'), hasAges ? [0.08, 0.35] : [0.05, 1]),
    ...(hasAges ? measureAges(played, mirror, rules) : []),
    ...plansUnder(rules).map((plan) =>
      row(plan, `${plan} beats Knight`, beats(plan, 'knight'), [0, hasAges ? 0.4 : 0.55], { group: 'plans' }),
    ),
    ...plansUnder(rules).map((plan) =>
      row(plan, `${plan} beats Squire`, beats(plan, 'squire'), [0.5, 1], { group: 'plansOverSquire' }),
    ),
    row('squireOverRandom', 'Squire beats random orders', beats('squire', 'random'), [0.95, 1]),
    row('knightOverSquire', 'Knight beats Squire', beats('knight', 'squire'), [0.8, 1]),
    row('warlordOverKnight', 'Warlord beats Knight', beats('warlord', 'knight'), [0.7, 1]),
    row('refused', 'Refused bot commands', exactly(refused, played.length), [0, 0], { unit: 'number' }),
    row('unfinished', 'Unfinished matches', exactly(unfinished, played.length), [0, 0], { unit: 'number' }),
    ...BOT_LEVELS.flatMap((level) => {
      const times = played.flatMap(({ entrants, thinkingMs }) =>
        thinkingMs.filter((_, seat) => entrants[seat] === level).flat(),
      );
      const longest = exactly(
        times.reduce((most, time) => Math.max(most, time), 0),
        times.length,
      );
      return [
        row(level, `Thinking ms a turn, median: ${level}`, median(times), undefined, {
          unit: 'number',
          group: 'medianTurnMs',
        }),
        row(level, `Thinking ms a turn, longest: ${level}`, longest, undefined, {
          unit: 'number',
          group: 'longestTurnMs',
        }),
      ];
    }),
  ];
}
