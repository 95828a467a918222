import { sure } from '../records.ts';
import { withFixture } from './rounds.ts';
import {
  type BoardPlace,
  type Pairing,
  playersOf,
  rivalOf,
  type Tournament,
  withPairing,
} from './Tournament.ts';
import { KNOCKOUT_REPLAYS } from './terms.ts';

/** A match that a tournament waits for. */
export interface Awaited {
  /** Its fixture's. */
  readonly number: number;
  readonly players: readonly number[];
  readonly starter: number;
  readonly place: BoardPlace;
}

/** How a match ended. One that was `missed` never began, and one that was `void` is begun afresh. */
export type Ending = Readonly<
  { type: 'played'; winner?: number } | { type: 'missed'; by: readonly number[] } | { type: 'void' }
>;

export function awaitedMatches({ rounds }: Tournament): Awaited[] {
  return (rounds.at(-1) ?? []).flatMap((pairing, board) => {
    const fixture = pairing.fixtures.at(-1);
    if (pairing.result || !fixture) return [];
    const { number, starter } = fixture;
    return { number, starter, players: playersOf(pairing), place: { round: rounds.length - 1, board } };
  });
}

export function pairingAt({ rounds }: Tournament, { round, board }: BoardPlace): Pairing {
  return sure(rounds[round]?.[board], 'a board');
}

/** Takes in how a match ended. One that is not awaited changes nothing. */
export function record(tournament: Tournament, fixture: number, ending: Ending): Tournament {
  const awaited = awaitedMatches(tournament).find(({ number }) => number === fixture);
  if (!awaited) return tournament;
  const { place, players, starter } = awaited;
  const pairing = pairingAt(tournament, place);
  switch (ending.type) {
    case 'played':
      return played(tournament, awaited, ending.winner);
    case 'void':
      return withFixture(tournament, place, { ...pairing, fixtures: pairing.fixtures.slice(0, -1) }, starter);
    case 'missed': {
      const left = { ...tournament.left };
      for (const entrant of ending.by) left[entrant] = 'absent';
      const winner = players.find((player) => !ending.by.includes(player));
      return withPairing({ ...tournament, left }, place, { ...pairing, result: { winner, how: 'forfeit' } });
    }
  }
}

function played(
  tournament: Tournament,
  { place, players, number, starter }: Awaited,
  winner?: number,
): Tournament {
  const before = pairingAt(tournament, place);
  const pairing = { ...before, fixtures: before.fixtures.with(-1, { number, starter, played: true }) };
  if (winner !== undefined)
    return withPairing(tournament, place, { ...pairing, result: { winner, how: 'won' } });
  if (tournament.format !== 'knockout')
    return withPairing(tournament, place, { ...pairing, result: { how: 'drawn' } });
  if (pairing.fixtures.length <= KNOCKOUT_REPLAYS)
    return withFixture(tournament, place, pairing, sure(rivalOf(pairing, starter), 'a rival'));
  const betterSeed = tournament.seeds.find((entrant) => players.includes(entrant));
  return withPairing(tournament, place, { ...pairing, result: { winner: betterSeed, how: 'tieBreak' } });
}
