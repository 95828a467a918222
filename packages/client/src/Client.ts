import type { Mode, Viewer } from '@lairlands/core';
import type { MatchFile, Past } from '@lairlands/core/replay';
import {
  type Answer,
  type DailyDelve,
  type DelveRecord,
  type DeviceLink,
  fail,
  type Greeting,
  type GuestRecord,
  type Lobby,
  type LobbyQuery,
  type NewMatch,
  type Notice,
  type Page,
  type Pairing,
  type PastMatch,
  type PlayOn,
  PROTOCOL_VERSION,
  type Refused,
  type Rulebook,
  tidyCode,
} from '@lairlands/protocol';
import { io } from 'socket.io-client';
import { Account } from './Account.ts';
import { Api } from './Api.ts';
import { Bots } from './Bots.ts';
import { Challenges } from './Challenges.ts';
import { Friends } from './Friends.ts';
import { Moderation } from './Moderation.ts';
import { Push } from './Push.ts';
import { Ratings } from './Ratings.ts';
import { RetryingSocket } from './RetryingSocket.ts';
import { Shows } from './Shows.ts';
import { Table } from './Table.ts';
import { Tournaments } from './Tournaments.ts';
import { Tv } from './Tv.ts';
import { Watchdog } from './Watchdog.ts';

export interface ClientOptions {
  /** The game's address, with its path if it sits behind a proxy. */
  readonly url: string;
  /** A program's bearer token from an earlier run. */
  readonly token?: string;
  /** A browser keeps its guest in a cookie, and never sees the token. */
  readonly cookie?: boolean;
}

export type Connection = 'connecting' | 'connected' | 'reconnecting' | 'outdated';

/** `refusal` is the server's reason, if it was reached and said no, or if it is connected but failing. */
export type ConnectionListener = (connection: Connection, refusal?: Refused) => void;

const RETRY_MS = 1000;
const RETRY_REFUSED_MS = 5000;
/** How long an attempt to connect may hang. */
const CONNECT_MS = 6000;
/** How long the server may be silent before it is asked for a sign of life. It sends a table a pulse every 10 seconds. */
const SILENCE_MS = { asking: 2000, timed: 3000, watching: 12_000 };
/** These say nothing about the guest, and soon pass. */
const PASSING: readonly Refused['code'][] = ['unreachable', 'serverFault', 'unknownGuest'];
/** Not the core's `MODES`, which would bring every ruleset into a page that only lists matches. */
const KNOWN_MODES: Record<Mode, true> = { hunt: true, conquest: true, duel: true, delve: true };
const MODES_QUERY = `modes=${Object.keys(KNOWN_MODES).join()}`;

/** One guest's connection to a server. */
export class Client {
  readonly account: Account;
  readonly moderation: Moderation;
  readonly ratings: Ratings;
  readonly bots: Bots;
  readonly tournaments: Tournaments;
  readonly challenges: Challenges;
  readonly friends: Friends;
  readonly push: Push;
  readonly shows: Shows;
  readonly tv: Tv;
  readonly #api: Api;
  readonly #link: RetryingSocket;
  readonly #tables = new Map<string, Pick<Table, 'receive' | 'sync' | 'isTimed'>>();
  readonly #listeners = new Set<ConnectionListener>();
  #retry: ReturnType<typeof setTimeout> | undefined;
  /** How often in a row the server has not known the guest that it had just greeted. */
  #forgotten = 0;
  #redialling = false;
  /** The guest is becoming somebody else, so the end of the socket is no failure. */
  #rejoining = false;
  #closed = false;

  constructor({ url, token, cookie = false }: ClientOptions) {
    const home = new URL(url.endsWith('/') ? url : `${url}/`);
    this.#api = new Api(home, !cookie, token);
    const socket = io(home.origin, {
      path: `${home.pathname}socket.io`,
      auth: (give) => give({ protocol: PROTOCOL_VERSION, token: this.#api.token }),
      autoConnect: false,
      forceNew: true,
      timeout: CONNECT_MS,
      transports: ['polling', 'websocket'],
      tryAllTransports: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 2000,
    });
    this.#link = new RetryingSocket(socket, (refusal) => this.#tell('connected', refusal));
    this.account = new Account(this.#api, (change) => this.#rejoinAfter(change));
    this.moderation = new Moderation(this.#api, this.#link);
    this.ratings = new Ratings(this.#api);
    this.bots = new Bots(this.#api);
    this.tournaments = new Tournaments(this.#api, this.#link);
    this.challenges = new Challenges(this.#api, this);
    this.friends = new Friends(this.#api);
    this.push = new Push(this.#api);
    this.shows = new Shows(this.#link);
    this.tv = new Tv(this.#api, this.#link);
    new Watchdog(
      socket,
      () => this.#patience(),
      () => this.#redial(),
    );

    for (const event of ['update', 'pulse', 'said']) {
      socket.on(event, (news) => this.#tables.get(news.match)?.receive(news));
    }
    socket.on('conduct', () => {
      this.#api.forget();
      for (const table of this.#tables.values()) void table.sync();
    });
    socket.on('connect', () => {
      this.#forgotten = 0;
      for (const table of this.#tables.values()) void table.sync();
      this.#link.flush();
      this.#tell('connected');
    });
    socket.on('disconnect', () => this.#recover());
    socket.on('connect_error', (error: Error & { data?: Refused }) => this.#recover(error.data));
    void this.#connect();
  }

  /** Becomes a guest, or is known again. Every other call waits for this by itself. */
  greet(): Promise<Answer<Greeting>> {
    return this.#api.greet();
  }

  /** The name holds for matches that the guest joins from here on. */
  rename(name: string): Promise<Answer<Greeting>> {
    return this.#api.request<Greeting>('guest/name', { name }).finally(() => this.#api.forget());
  }

  pastMatches(page = 0): Promise<Answer<Page<PastMatch>>> {
    return this.#api.request(`guest/matches?page=${page}&${MODES_QUERY}`);
  }

  record(): Promise<Answer<GuestRecord>> {
    return this.#api.request(`guest/record?${MODES_QUERY}`);
  }

  /** The guest's personal bests in the Delve, and the book of what they have met. */
  delves(): Promise<Answer<DelveRecord>> {
    return this.#api.request('guest/delves');
  }

  /** Today's daily Delve and yesterday's, with their boards and the guest's own runs. */
  daily(): Promise<Answer<DailyDelve>> {
    return this.#api.request('daily');
  }

  /** The guest's run of today, which is made if there is none. Watch it, and pick the day's hero. */
  beginDaily(): Promise<Answer<{ match: string }>> {
    return this.#api.request('daily', {});
  }

  /** A secret with which another device becomes this guest too. */
  linkDevice(): Promise<Answer<DeviceLink>> {
    return this.#api.request('guest/link', {});
  }

  /** Becomes the guest who made the secret, and brings along the matches of the guest that it was. */
  move(secret: string): Promise<Answer<Greeting>> {
    return this.#rejoinAfter(this.#api.change('guest/move', { secret }));
  }

  /** The modes and rulesets that this server has, with all their numbers. */
  rules(): Promise<Answer<Rulebook>> {
    return this.#api.fetch('rules');
  }

  lobby({ mine = 0, open = 0, live = 0, order }: Partial<LobbyQuery> = {}): Promise<Answer<Lobby>> {
    const pages = `mine=${mine}&open=${open}&live=${live}`;
    return this.#api.request(`lobby?${pages}&${MODES_QUERY}${order ? `&order=${order}` : ''}`);
  }

  /** Calls back whenever the lobby may have changed. Returns the function that stops it. */
  onLobby(listener: (change?: { mine: true }) => void): () => void {
    const { socket } = this.#link;
    socket.on('lobby', listener);
    const stop = this.#link.keepAsking('watchLobby', {}, () => listener());
    return () => {
      stop();
      if (!socket.off('lobby', listener).hasListeners('lobby')) this.#link.ask('unwatchLobby', {}, () => {});
    };
  }

  /** Tells of a challenge, a decline or a tournament's round, while `onLobby` has a listener. Returns the function that stops it. */
  onNotice(listener: (notice: Notice) => void): () => void {
    const { socket } = this.#link;
    socket.on('notice', listener);
    return () => void socket.off('notice', listener);
  }

  /** Waits for another guest who seeks the same mode and `rules`, `rated` or not. Returns the function that gives up. */
  seek(mode: Mode, listener: (answer: Answer<Pairing>) => void, rules?: number, rated?: boolean): () => void {
    const settle = (answer: Answer<Pairing>): void => {
      giveUp();
      listener(answer);
    };
    const onPaired = (pairing: Pairing): void => settle({ ok: true, ...pairing });
    this.#link.socket.on('paired', onPaired);
    const stop = this.#link.keepAsking(
      'seek',
      { mode, rules, rated },
      (answer) => void (answer.ok || settle(answer)),
    );
    const giveUp = (): void => {
      stop();
      this.#link.socket.off('paired', onPaired);
      this.#link.ask('unseek', {}, () => {});
    };
    return giveUp;
  }

  createMatch<M extends Mode>(settings: NewMatch<M>): Promise<Answer<{ match: string }>> {
    return this.#api.request('matches', settings);
  }

  /** A match against a bot from a turn of a finished one. Watch it, and pick what its view's `from` names. */
  playOn(match: string, asked: PlayOn): Promise<Answer<{ match: string }>> {
    return this.#api.request(`matches/${encodeURIComponent(match)}/play-on`, asked);
  }

  /** A finished match, whole. */
  async file(match: string): Promise<Answer<{ file: MatchFile }>> {
    const answer = await this.#api.request<MatchFile>(`matches/${encodeURIComponent(match)}/file`);
    return answer.ok === false ? answer : { ok: true, file: answer };
  }

  /** What a spectator could have seen of a match so far. */
  past(match: string): Promise<Answer<Past>> {
    return this.#api.request(`matches/${encodeURIComponent(match)}/past`);
  }

  /** Opens a match. A connection has one table for each, so this ends any earlier one. */
  async watch<M extends Mode = Mode>(code: string, as?: Viewer): Promise<Answer<{ table: Table<M> }>> {
    const match = tidyCode(code);
    const table: Table<M> = new Table(
      this.#link,
      match,
      as,
      () => this.#tables.get(match) === table && this.#tables.delete(match),
    );
    this.#tables.set(match, table);
    const refusal = await table.sync();
    if (refusal) table.leave();
    return refusal ?? { ok: true, table };
  }

  /** Returns the function that stops listening. */
  onConnection(listener: ConnectionListener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#link.close();
  }

  async #connect(): Promise<void> {
    const greeting = await this.greet();
    if (!greeting.ok) this.#recover(greeting);
    else if (!this.#closed) this.#link.socket.connect();
  }

  #patience(): number {
    if (this.#link.awaitsAnswer()) return SILENCE_MS.asking;
    if ([...this.#tables.values()].some((table) => table.isTimed())) return SILENCE_MS.timed;
    return this.#tables.size > 0 ? SILENCE_MS.watching : Infinity;
  }

  #redial(): void {
    const { socket } = this.#link;
    // Polling would go over a browser's kept connections, which have died too.
    if (socket.io.engine.transport.name === 'websocket') socket.io.opts.transports = ['websocket', 'polling'];
    this.#redialling = true;
    socket.disconnect().connect();
    this.#redialling = false;
  }

  /** Once the guest has another token, the socket must show it. */
  async #rejoinAfter<T>(change: Promise<Answer<T>>): Promise<Answer<T>> {
    this.#rejoining = true;
    const answer = await change;
    if (answer.ok && !this.#closed) {
      this.#link.socket.disconnect();
      clearTimeout(this.#retry);
      this.#tell('connecting');
      void this.#connect();
    }
    this.#rejoining = false;
    return answer;
  }

  #recover(reason?: Refused): void {
    if (this.#closed) return;
    // Once may be a server with a new store. Asking on and on would only make guest after guest.
    if (reason?.code === 'unknownGuest' && !this.#api.token && ++this.#forgotten > 1) {
      const blocked = fail('cookiesBlocked');
      this.#closed = true;
      this.#api.refuseAll(blocked);
      this.#link.close(blocked);
      this.#tell('reconnecting', blocked);
      return;
    }
    const refusal = reason && !PASSING.includes(reason.code) ? reason : undefined;
    if (refusal) this.#link.flush(refusal);
    const waiting = this.#rejoining && !refusal ? 'connecting' : 'reconnecting';
    this.#tell(refusal?.code === 'outdated' ? 'outdated' : waiting, refusal);
    // socket.io tries again by itself, unless it was the server that said no.
    if (this.#link.socket.active || this.#redialling || refusal?.code === 'outdated') return;
    this.#api.forget();
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => void this.#connect(), refusal ? RETRY_REFUSED_MS : RETRY_MS);
  }

  #tell(connection: Connection, refusal?: Refused): void {
    for (const listener of this.#listeners) listener(connection, refusal);
  }
}
