import type { AccountMark, MatchSettings, Mode } from '@lairlands/core';
import type { BoardResult, Leaving, Pair, TableRow } from '@lairlands/core/tournament';
import type { Page } from '../lobby.ts';
import type { TournamentFormat } from './terms.ts';

export type { BoardResult, TableRow };

export interface NewTournament<M extends Mode = Mode> {
  readonly title: string;
  readonly format: TournamentFormat;
  /** One for two players. */
  readonly mode: M;
  /** As for a new match, as are `options` and `clock`. */
  readonly rules?: number;
  readonly options?: Partial<MatchSettings<M>['options']>;
  readonly clock?: number;
  /** Then only accounts may join. Left out, false. */
  readonly rated?: boolean;
  /** Bot accounts may join, if it is not rated. Left out, false. */
  readonly bots?: boolean;
  /** Otherwise only those with the link find it. Left out, true. */
  readonly listed?: boolean;
  /** The most players. Left out, as many as a tournament can have. */
  readonly capacity?: number;
  /** Of a Swiss. Left out, enough to leave one player unbeaten. */
  readonly rounds?: number;
  /** The seconds in which a player must come to a match and pick: one of `ARRIVALS`. */
  readonly arrival?: number;
  /** Left out, it waits for the organiser. */
  readonly startsInMinutes?: number;
}

/** A `NewTournament` with what was left out filled in. */
export interface TournamentTerms
  extends Required<Omit<NewTournament, 'options' | 'rounds' | 'startsInMinutes'>>,
    Pick<NewTournament, 'rounds' | 'startsInMinutes'>,
    Pick<MatchSettings, 'options'> {}

export type TournamentPhase = 'open' | 'underWay' | 'over' | 'cancelled';

export interface TournamentRow {
  readonly tournament: string;
  readonly title: string;
  readonly format: TournamentFormat;
  readonly mode: Mode;
  readonly rated: boolean;
  /** Bot accounts may join. */
  readonly bots: boolean;
  readonly phase: TournamentPhase;
  /** A handle. */
  readonly organiser: string;
  readonly players: number;
  readonly capacity: number;
  /** The one being played or last played, from 1. Before the start, 0. */
  readonly round: number;
  /** How many there will be, with the players that it has. */
  readonly rounds: number;
  /** From the time of this answer, if it starts by itself. */
  readonly startsInMs?: number;
  /** A name. */
  readonly winner?: string;
  readonly winnerIsBot?: true;
}

export interface TournamentLists {
  /** Those that the guest plays in or organises, unfinished ones first. */
  readonly mine: Page<TournamentRow>;
  /** Public ones: those that can be joined, then those under way, then the finished. */
  readonly listed: Page<TournamentRow>;
}

export interface Entrant {
  /** What the tournament knows them by. It never changes. */
  readonly number: number;
  readonly name: string;
  readonly account?: AccountMark;
  /** From 1, given at the start. */
  readonly seed?: number;
  /** They are paired no more. Outside a knockout, one who is `absent` comes back with `join`. */
  readonly left?: Leaving;
}

/** Two places in a round. In a knockout, boards 2n and 2n + 1 lead to board n of the next. */
export interface Board {
  readonly players: Pair;
  /** In the order played: a drawn knockout is played again. Without a `result`, the last is under way. */
  readonly matches: readonly string[];
  readonly result?: BoardResult;
  /** For the organiser: whether its result can still be set. */
  readonly correctable?: true;
}

export interface TournamentView extends TournamentRow {
  /** Grows with each change. */
  readonly version: number;
  readonly rules: number;
  readonly options: MatchSettings['options'];
  readonly clock: number;
  readonly listed: boolean;
  readonly arrival: number;
  /** From the time of this answer, during the breather between two rounds. */
  readonly nextRoundInMs?: number;
  readonly entrants: readonly Entrant[];
  /** By round. A knockout and a round robin show all their rounds from the start, and a Swiss those so far. */
  readonly boards: readonly (readonly Board[])[];
  /** Best first. Empty before the start. */
  readonly table: readonly TableRow[];
  /** What the asker is to it. */
  readonly you: {
    readonly organiser?: true;
    readonly entrant?: number;
    /** Their match that is under way. */
    readonly match?: string;
  };
}

/** All but `join` and `withdraw` are the organiser's. */
export type TournamentCommand = Readonly<
  | { type: 'join' }
  | { type: 'withdraw' }
  | { type: 'start' | 'cancel' }
  | { type: 'remove'; entrant: number }
  // `round` and `board` index `boards`. With no `winner` it is a draw, which a knockout refuses.
  | { type: 'correct'; round: number; board: number; winner?: number }
>;
