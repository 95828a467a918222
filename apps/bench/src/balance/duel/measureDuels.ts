import { keysOf, newestRules } from '@lairlands/core';
import { HERO_KINDS, type HeroKind } from '@lairlands/core/battle';
import { poolDuelRulesOf } from '@lairlands/core/duel/pool';
import { type Measure, row } from '../Measure.ts';
import { type Estimate, exactly, median, share } from '../statistics.ts';
import type { DuelResult, Meeting, PlayerName } from './playDuel.ts';
import { HABIT_NAMES } from './scheduleDuels.ts';

type Played = Meeting & DuelResult;

const PAIRINGS = HERO_KINDS.flatMap((one, place) =>
  HERO_KINDS.slice(place + 1).map((other) => [one, other] as const),
);

/** The wins of the seat that `fits`, in the Duels where just one does. */
function winsOf(duels: readonly Played[], fits: (duel: Played, seat: number) => boolean): Estimate {
  return share(
    duels.flatMap((duel) =>
      fits(duel, 0) === fits(duel, 1) ? [] : Number(duel.winner !== undefined && fits(duel, duel.winner)),
    ),
  );
}

export function measureDuels(played: readonly Played[]): Measure[] {
  const mirror = played.filter(({ players: [a, b] }) => a === b);
  const beats = (a: PlayerName, b: PlayerName): Estimate =>
    winsOf(
      played.filter(({ players }) => players.includes(b) && players.includes(a)),
      ({ players }, seat) => players[seat] === a,
    );
  const asHero = (duels: readonly Played[], hero: HeroKind): Estimate =>
    winsOf(duels, ({ heroes }, seat) => heroes[seat] === hero);
  const overHabits = HABIT_NAMES.map((habit) => beats('warlord', habit));
  const total = (count: (duel: Played) => number): Estimate =>
    exactly(
      played.reduce((sum, duel) => sum + count(duel), 0),
      played.length,
    );
  const number = { unit: 'number' } as const;

  return [
    row(
      'warlordOverHabit',
      'Warlord beats the best habit',
      overHabits.reduce((a, b) => (b.value < a.value ? b : a)),
      [0.9, 1],
    ),
    ...HABIT_NAMES.map((habit) =>
      row(habit, `Warlord beats ${habit}`, beats('warlord', habit), undefined, { group: 'habits' }),
    ),
    row('habitOverSquire', 'hitHardest beats Squire', beats('hitHardest', 'squire'), undefined),
    row('knightOverSquire', 'Knight beats Squire', beats('knight', 'squire'), [0.7, 1]),
    row('warlordOverKnight', 'Warlord beats Knight', beats('warlord', 'knight'), [0.7, 1]),
    row(
      'firstPlayer',
      'First player wins',
      winsOf(mirror, ({ starter }, seat) => starter === seat),
      [0.46, 0.54],
    ),
    ...HERO_KINDS.map((hero) =>
      row(hero, `Hero wins: ${hero}`, asHero(mirror, hero), [0.45, 0.55], { group: 'heroes' }),
    ),
    ...PAIRINGS.map(([one, other]) =>
      row(
        `${one}-${other}`,
        `${one} beats ${other}`,
        asHero(
          mirror.filter(({ heroes }) => heroes.includes(other)),
          one,
        ),
        [0.4, 0.6],
        { group: 'pairings' },
      ),
    ),
    ...keysOf(poolDuelRulesOf({ rules: newestRules('duel') }).techniques).map((technique) =>
      row(
        technique,
        `Wins with ${technique}`,
        winsOf(mirror, ({ techniques }, seat) => techniques[seat]?.includes(technique) ?? false),
        undefined,
        { group: 'techniques' },
      ),
    ),
    row('medianTakes', 'Median takes', median(mirror.map(({ takes }) => takes)), [15, 35], number),
    row(
      'refused',
      'Refused bot commands',
      total(({ refused }) => refused),
      [0, 0],
      number,
    ),
    row(
      'unfinished',
      'Unfinished Duels',
      total(({ winner }) => Number(winner === undefined)),
      [0, 0],
      number,
    ),
    row(
      'medianLongestMs',
      'Longest thought of a Warlord mirror, median ms',
      median(mirror.map(({ longestMs }) => longestMs)),
      undefined,
      number,
    ),
  ];
}
