import type {
  AccountMark,
  BotLevel,
  Command,
  MatchEvent,
  MatchSettings,
  MatchView,
  Mode,
  Modes,
  Patch,
  Seat,
  Viewer,
} from '@lairlands/core';
import type { CivilGreeting } from './moderation/messages.ts';
import type { Notice } from './notices.ts';
import type { Answer } from './refusals.ts';
import type { Channel, Cheer, OnAir, ShowClosed, ShowNews, ShowView } from './show.ts';

export interface Greeting extends CivilGreeting {
  readonly name: string;
  /** Only for a program that asked for a bearer token. */
  readonly token?: string;
  /** The guest has an account, and the name is its handle. */
  readonly account?: AccountMark;
}

export interface NewMatch<M extends Mode = Mode>
  extends Omit<MatchSettings<M>, 'starter' | 'secret' | 'options' | 'rated' | 'tournament' | 'from'> {
  /** For two accounts, under the newest ruleset of one of `RATED_MODES`. */
  readonly rated?: boolean;
  /** What is left out is as usual. */
  readonly options?: Partial<MatchSettings<M>['options']>;
  /** A finished match of the same guest, whose spectators may follow into this one. */
  readonly after?: string;
  /** They take the last seats. If they take them all, the creator only watches. */
  readonly bots?: readonly BotLevel[];
}

/** A `NewMatch` as the server has read it. */
export type WholeNewMatch = Omit<NewMatch, 'options'> & Pick<MatchSettings, 'options'>;

export interface DeviceLink {
  /** Good for one use. */
  readonly secret: string;
  readonly minutes: number;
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

export interface SayMessage {
  readonly match: string;
  /** Sending the same id again adds no second line. */
  readonly id: string;
  readonly text: string;
}

export type ChatRoom = 'players' | 'spectators';

export interface ChatLine {
  /** Unique in the match, and grows with time. */
  readonly number: number;
  readonly room: ChatRoom;
  /** Of the player who wrote it. */
  readonly seat?: Seat;
  readonly name: string;
  readonly text: string;
  /** Only in `said`: a moderator has removed the line with this number, and `text` says so. */
  readonly removed?: true;
}

/** Who is at a match, and when. */
export interface Attendance {
  /** The server's time, which deadlines are in. It stands still while the server is down. */
  readonly now: number;
  readonly watching: number;
  /** Since when, for each seat whose player is away. */
  readonly away: Readonly<Partial<Record<Seat, number>>>;
}

/** A match as one viewer has it. */
export interface ViewerState<M extends Mode = Mode> extends Attendance {
  readonly match: string;
  readonly viewer: Viewer;
  /** The seats that this guest holds. */
  readonly seats: readonly Seat[];
  readonly seq: number;
  readonly view: MatchView<M>;
  readonly chronicle: readonly MatchEvent<M>[];
  readonly chat: readonly ChatLine[];
}

export interface Update<M extends Mode = Mode> {
  readonly match: string;
  /** One more than the last that this viewer was sent. */
  readonly seq: number;
  readonly events: readonly MatchEvent<M>[];
  readonly patch: Patch;
}

export interface Pulse extends Attendance {
  readonly match: string;
  readonly seq: number;
}

export interface Said {
  readonly match: string;
  readonly lines: readonly ChatLine[];
}

export interface SeekMessage {
  readonly mode: Mode;
  /** Only seekers of the same ruleset are paired. None means 1. */
  readonly rules?: number;
  /** For an account, which is then paired by rating with another that asks the same. For a bot, it is the ladder. */
  readonly rated?: boolean;
}

/** What a viewer may order at this moment. */
export interface LegalOrders<M extends Mode = Mode> {
  readonly orders: readonly Modes[M]['order'][];
}

export interface Pairing {
  readonly match: string;
  readonly seat: Seat;
}

export interface ClientEvents {
  watch(message: WatchMessage, answer: (answer: Answer<ViewerState>) => void): void;
  unwatch(message: { match: string }, answer: (answer: Answer) => void): void;
  command(message: CommandMessage, answer: (answer: Answer<{ seat: Seat }>) => void): void;
  legal(message: WatchMessage, answer: (answer: Answer<LegalOrders>) => void): void;
  say(message: SayMessage, answer: (answer: Answer) => void): void;
  seek(message: SeekMessage, answer: (answer: Answer) => void): void;
  unseek(message: object, answer: (answer: Answer) => void): void;
  watchLobby(message: object, answer: (answer: Answer) => void): void;
  unwatchLobby(message: object, answer: (answer: Answer) => void): void;
  watchTournament(message: { tournament: string }, answer: (answer: Answer) => void): void;
  unwatchTournament(message: { tournament: string }, answer: (answer: Answer) => void): void;
  watchShow(message: { match: string }, answer: (answer: Answer<{ show: ShowView }>) => void): void;
  unwatchShow(message: { match: string }, answer: (answer: Answer) => void): void;
  cheer(message: { match: string; cheer: Cheer }, answer: (answer: Answer) => void): void;
  guess(message: { match: string; side: 0 | 1 }, answer: (answer: Answer) => void): void;
  watchTv(message: Channel, answer: (answer: Answer<{ onAir: OnAir }>) => void): void;
  unwatchTv(message: Channel, answer: (answer: Answer) => void): void;
  /** Answered at once, to show that the connection lives. */
  ping(message: object, answer: (answer: Answer) => void): void;
}

export interface ServerEvents {
  update(update: Update): void;
  pulse(pulse: Pulse): void;
  said(said: Said): void;
  paired(pairing: Pairing): void;
  /** The lobby may have changed. `mine` says that somebody took this guest's invite. */
  lobby(change?: { mine: true }): void;
  /** To those who watch the lobby. Turns are not among them: the lobby's lists show those. */
  notice(notice: Notice): void;
  /** The guest's greeting, or whom they block, has changed. */
  conduct(): void;
  /** A watched tournament has changed. */
  tournament(change: { tournament: string }): void;
  show(news: ShowNews): void;
  showClosed(closed: ShowClosed): void;
  /** A watched channel has gone on to something else. */
  tv(change: Channel & { onAir: OnAir }): void;
}

/** Asks for a match that begins where a turn of a finished one did. */
export interface PlayOn {
  /** Counted from 1, as in a `Place`. */
  readonly turn: number;
  /** The asker's. The bot takes the other. */
  readonly seat: Seat;
  readonly bot: BotLevel;
}
