import type { TournamentFormat } from './terms.ts';

export type Leaving = 'withdrew' | 'removed' | 'absent';

export interface BoardResult {
  /** An entrant's number. With none, `how` says why. */
  readonly winner?: number;
  /** A `forfeit` with no winner is one that neither came to. `tieBreak` sends one on from a drawn knockout. */
  readonly how: 'won' | 'drawn' | 'bye' | 'forfeit' | 'tieBreak';
  /** The organiser set it. */
  readonly corrected?: true;
}

/** Entrants' numbers. A place is `null` for a bye, or until an earlier board fills it. */
export type Pair = readonly [number | null, number | null];

/** One match of a board. */
export interface Fixture {
  /** No other of its tournament ever has it. */
  readonly number: number;
  /** The entrant who has the first turn. */
  readonly starter: number;
  /** Both came, and played it to its end. */
  readonly played?: true;
}

export interface Pairing {
  readonly players: Pair;
  /** Without a `result`, the last is under way. */
  readonly fixtures: readonly Fixture[];
  readonly result?: BoardResult;
}

/** A tournament from its start. It knows its players by number, and nothing of time. */
export interface Tournament {
  readonly format: TournamentFormat;
  /** The entrants, best first. */
  readonly seeds: readonly number[];
  /** How many rounds it is meant to have. */
  readonly length: number;
  /** Those that have begun. */
  readonly rounds: readonly (readonly Pairing[])[];
  /** By entrant, why they are paired no more. */
  readonly left: Readonly<Partial<Record<number, Leaving>>>;
  /** How many there have been. */
  readonly fixtures: number;
}

/** Indexes `rounds`. */
export interface BoardPlace {
  readonly round: number;
  readonly board: number;
}

export function playersOf({ players }: Pick<Pairing, 'players'>): number[] {
  return players.filter((player) => player !== null);
}

export function rivalOf(pairing: Pairing, entrant: number): number | undefined {
  return playersOf(pairing).find((player) => player !== entrant);
}

/** Each entrant's boards, in order. */
export function pairingsByEntrant({ seeds, rounds }: Tournament): (entrant: number) => readonly Pairing[] {
  const own = new Map(seeds.map((entrant): [number, Pairing[]] => [entrant, []]));
  for (const pairing of rounds.flat())
    for (const player of playersOf(pairing)) own.get(player)?.push(pairing);
  return (entrant) => own.get(entrant) ?? [];
}

export function withPairing(
  tournament: Tournament,
  { round, board }: BoardPlace,
  pairing: Pairing,
): Tournament {
  const rounds = tournament.rounds.map((boards, index) =>
    index === round ? boards.with(board, pairing) : boards,
  );
  return { ...tournament, rounds };
}
