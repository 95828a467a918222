import type { EndReason, Mode, Phase, Seat, SeatResult, Standing, Verdict } from '@lairlands/core';

export interface Page<Row> {
  readonly rows: readonly Row[];
  /** Counted from 0. A page past the end gives the last one. */
  readonly page: number;
  readonly pages: number;
}

export interface LobbyRow {
  readonly match: string;
  readonly mode: Mode;
  /** The number of its ruleset. */
  readonly rules: number;
  readonly phase: Phase;
  readonly clock: number;
  readonly players: readonly string[];
  /** The seats that bots hold: the built-in ones, and bot accounts. */
  readonly bots: readonly Seat[];
  /** The seats whose names are handles. */
  readonly accounts?: readonly Seat[];
  readonly rated?: true;
  /** The code of the tournament that it is part of. */
  readonly tournament?: string;
  readonly standing?: Standing;
  readonly watching: number;
  /** The seats whose players are not at the table. */
  readonly away: readonly Seat[];
  /** In the guest's own matches: the seat to go back to, and whether the match waits for it. */
  readonly seat?: Seat;
  readonly yourTurn?: boolean;
  /** In those that wait for the guest: how long they will, from the time of this answer. */
  readonly msLeft?: number;
  /** The guest plays against themselves. */
  readonly bothSeats?: true;
}

/** The guest's own unfinished matches, other guests' public challenges, and public matches under way. */
export type LobbyList = 'mine' | 'open' | 'live';

/** The page of each list. With `order`, the guest's own matches that wait for them come first. */
export type LobbyQuery = Readonly<Record<LobbyList, number> & { order?: 'urgent' }>;

export type Lobby = Readonly<Record<LobbyList, Page<LobbyRow>>>;

export interface PastMatch extends SeatResult {
  readonly match: string;
  readonly mode: Mode;
  readonly seat: Seat;
  /** Left out in a Hunt. */
  readonly rival?: string;
  readonly rivalIsBot?: true;
  readonly reason: EndReason;
  /** Milliseconds since 1970. */
  readonly endedAt: number;
}

export interface Tally extends Readonly<Record<Verdict, number>> {
  readonly mode: Mode;
  readonly hero: string;
  readonly foe: string;
}

export interface GuestRecord {
  readonly tallies: readonly Tally[];
  /** Wins in a row, in each mode that the guest has finished a match of. */
  readonly streaks: Readonly<Partial<Record<Mode, { current: number; best: number }>>>;
}
