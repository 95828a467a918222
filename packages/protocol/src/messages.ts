import type {
  BotLevel,
  Command,
  MatchEvent,
  MatchSettings,
  MatchView,
  Mode,
  Patch,
  Phase,
  Seat,
  Standing,
  Viewer,
} from '@lairlands/core';
import type { Answer } from './refusals.ts';

export interface Greeting {
  readonly name: string;
  /** Only for a program that asked for a bearer token. */
  readonly token?: string;
}

export interface NewMatch<M extends Mode = Mode> extends MatchSettings<M> {
  /** A finished match of the same guest, whose spectators may follow into this one. */
  readonly after?: string;
  /** They take the last seats. If they take them all, the creator only watches. */
  readonly bots?: readonly BotLevel[];
}

export interface LobbyRow {
  readonly match: string;
  readonly mode: Mode;
  readonly phase: Phase;
  readonly players: readonly string[];
  readonly standing?: Standing;
  readonly watching: number;
  /** In the guest's own matches: the seat to go back to, and whether the match waits for it. */
  readonly seat?: Seat;
  readonly yourTurn?: boolean;
}

export interface Lobby {
  readonly mine: readonly LobbyRow[];
  readonly live: readonly LobbyRow[];
}

export interface WatchMessage {
  readonly match: string;
  /** A seat that the guest does not hold counts as none given: then their first seat, or else a spectator. */
  readonly as?: Viewer;
}

export interface CommandMessage<C = Command> {
  readonly match: string;
  /** Sending the same id again gets the first answer and has no second effect. */
  readonly id: string;
  readonly seat?: Seat;
  readonly command: C;
}

/** A match as one viewer has it. */
export interface Sight<M extends Mode = Mode> {
  readonly match: string;
  readonly viewer: Viewer;
  /** The seats that this guest holds. */
  readonly seats: readonly Seat[];
  readonly seq: number;
  readonly view: MatchView<M>;
  readonly chronicle: readonly MatchEvent<M>[];
  readonly watching: number;
}

export interface Update<M extends Mode = Mode> {
  readonly match: string;
  /** One more than the last that this viewer was sent. */
  readonly seq: number;
  readonly events: readonly MatchEvent<M>[];
  readonly patch: Patch;
}

export interface Pulse {
  readonly match: string;
  readonly seq: number;
  readonly watching: number;
}

export interface ClientEvents {
  watch(message: WatchMessage, answer: (answer: Answer<Sight>) => void): void;
  unwatch(message: { match: string }, answer: (answer: Answer) => void): void;
  command(message: CommandMessage, answer: (answer: Answer<{ seat: Seat }>) => void): void;
}

export interface ServerEvents {
  update(update: Update): void;
  pulse(pulse: Pulse): void;
}
