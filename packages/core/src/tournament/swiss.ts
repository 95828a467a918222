import { sure } from '../records.ts';
import { mostPairs } from './mostPairs.ts';
import { pointsOf } from './points.ts';
import { surplusOfStarts } from './starters.ts';
import { type Pair, pairingsByEntrant, playersOf, type Tournament } from './Tournament.ts';

interface Player {
  readonly entrant: number;
  readonly points: number;
  readonly byes: number;
  /** Above 0 if they have started more often than not. */
  readonly surplus: number;
  readonly met: ReadonlySet<number>;
}

/** Those who are still paired, by points and then by seed. */
function fieldOf(tournament: Tournament): Player[] {
  const pairingsOf = pairingsByEntrant(tournament);
  return tournament.seeds
    .filter((entrant) => !tournament.left[entrant])
    .map((entrant) => {
      const own = pairingsOf(entrant);
      return {
        entrant,
        points: pointsOf('swiss', own, entrant),
        byes: own.filter(({ result }) => result?.how === 'bye').length,
        surplus: surplusOfStarts(own, entrant),
        met: new Set(own.flatMap(playersOf)),
      };
    })
    .sort((one, other) => other.points - one.points);
}

function haveMet(one: Player, other: Player): boolean {
  return one.met.has(other.entrant);
}

function fewestRematches(field: readonly Player[]): number {
  return field.length / 2 - mostPairs(field, (one, other) => !haveMet(one, other));
}

function except(field: readonly Player[], player: Player): Player[] {
  return field.filter((each) => each !== player);
}

/** The lowest of those with the fewest byes, unless sparing a higher one leaves the rest with fewer rematches. */
function byeIn(field: readonly Player[]): Player {
  const fewest = Math.min(...field.map(({ byes }) => byes));
  const due = field.filter(({ byes }) => byes === fewest);
  const rematchesWithout = (player: Player): number => fewestRematches(except(field, player));
  const harmless = due.findLast((player) => rematchesWithout(player) === 0);
  if (harmless) return harmless;
  const rematches = due.map(rematchesWithout);
  return sure(due[rematches.lastIndexOf(Math.min(...rematches))], 'a player to sit out');
}

/** The top half of a score group meets its bottom half. Then come the lower groups. */
function rivalsFor(top: Player, rest: readonly Player[]): Player[] {
  const level = rest.filter(({ points }) => points === top.points);
  const half = Math.max(0, Math.floor((level.length - 1) / 2));
  const dueAlike = ({ surplus }: Player): number => Number(surplus * top.surplus > 0);
  return [...level.slice(half), ...level.slice(0, half).reverse(), ...rest.slice(level.length)].sort(
    (one, other) => other.points - one.points || dueAlike(one) - dueAlike(other),
  );
}

/** From the top down, each gets the fittest rival with whom the round still needs no more than `rematches`. */
function pairOff([top, ...rest]: readonly Player[], rematches: number): Pair[] {
  if (!top) return [];
  const leftAfter = (rival: Player): number => rematches - Number(haveMet(top, rival));
  const rival = sure(
    rivalsFor(top, rest).find(
      (each) => leftAfter(each) >= 0 && fewestRematches(except(rest, each)) === leftAfter(each),
    ),
    'a rival',
  );
  return [[top.entrant, rival.entrant], ...pairOff(except(rest, rival), leftAfter(rival))];
}

export function swissPairs(tournament: Tournament): Pair[] {
  const field = fieldOf(tournament);
  const bye = field.length % 2 === 1 ? byeIn(field) : undefined;
  const playing = bye ? except(field, bye) : field;
  const pairs = pairOff(playing, fewestRematches(playing));
  return bye ? [...pairs, [bye.entrant, null]] : pairs;
}
