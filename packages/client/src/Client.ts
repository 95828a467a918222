import type { Mode, Viewer } from '@lairlands/core';
import {
  type Answer,
  fail,
  type Greeting,
  type Lobby,
  type NewMatch,
  PROTOCOL_VERSION,
  type Refused,
  tidyCode,
} from '@lairlands/protocol';
import { io } from 'socket.io-client';
import { Line } from './Line.ts';
import { Table } from './Table.ts';

export interface ClientOptions {
  /** The game's address, with its path if it sits behind a proxy. */
  readonly url: string;
  /** A program's bearer token from an earlier run. */
  readonly token?: string;
  /** A browser keeps its guest in a cookie, and never sees the token. */
  readonly cookie?: boolean;
}

export type Connection = 'connecting' | 'connected' | 'reconnecting' | 'outdated';

const RETRY_MS = 1000;

/** One guest's connection to a server. */
export class Client {
  readonly #url: URL;
  readonly #cookie: boolean;
  readonly #line: Line;
  readonly #tables = new Map<string, Pick<Table, 'receive' | 'sync'>>();
  readonly #listeners = new Set<(connection: Connection) => void>();
  #token: string | undefined;
  #greeting: Promise<Answer<Greeting>> | undefined;
  #retry: ReturnType<typeof setTimeout> | undefined;
  #closed = false;

  constructor({ url, token, cookie = false }: ClientOptions) {
    this.#url = new URL(url.endsWith('/') ? url : `${url}/`);
    this.#token = token;
    this.#cookie = cookie;
    const socket = io(this.#url.origin, {
      path: `${this.#url.pathname}socket.io`,
      auth: (give) => give({ protocol: PROTOCOL_VERSION, token: this.#token }),
      autoConnect: false,
      forceNew: true,
      reconnectionDelay: 250,
      reconnectionDelayMax: 2000,
    });
    this.#line = new Line(socket);

    socket.on('update', (update) => this.#tables.get(update.match)?.receive(update));
    socket.on('pulse', (pulse) => this.#tables.get(pulse.match)?.receive(pulse));
    socket.on('connect', () => {
      for (const table of this.#tables.values()) void table.sync();
      this.#line.flush();
      this.#tell('connected');
    });
    socket.on('disconnect', () => this.#recover());
    socket.on('connect_error', (error: Error & { data?: Refused }) => {
      if (error.data?.code === 'outdated') this.#tell('outdated');
      else this.#recover();
    });
    void this.#connect();
  }

  /** Becomes a guest, or is known again. Every other call waits for this by itself. */
  greet(): Promise<Answer<Greeting>> {
    this.#greeting ??= this.#fetch<Greeting>('guest', { bearer: !this.#cookie }).then((answer) => {
      if (answer.ok) this.#token = answer.token ?? this.#token;
      else this.#greeting = undefined;
      return answer;
    });
    return this.#greeting;
  }

  lobby(): Promise<Answer<Lobby>> {
    return this.#request('lobby');
  }

  createMatch<M extends Mode>(settings: NewMatch<M>): Promise<Answer<{ match: string }>> {
    return this.#request('matches', settings);
  }

  /** Opens a match. A connection has one table for each, so this ends any earlier one. */
  async watch<M extends Mode = Mode>(code: string, as?: Viewer): Promise<Answer<{ table: Table<M> }>> {
    const match = tidyCode(code);
    const table: Table<M> = new Table(
      this.#line,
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
  onConnection(listener: (connection: Connection) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  close(): void {
    this.#closed = true;
    clearTimeout(this.#retry);
    this.#line.close();
  }

  async #connect(): Promise<void> {
    const { ok } = await this.greet();
    if (ok && !this.#closed) this.#line.socket.connect();
    else this.#recover();
  }

  #recover(): void {
    if (this.#closed) return;
    this.#tell('reconnecting');
    // socket.io tries again by itself, unless it was the server that said no.
    if (this.#line.socket.active) return;
    this.#greeting = undefined;
    this.#retry = setTimeout(() => void this.#connect(), RETRY_MS);
  }

  #tell(connection: Connection): void {
    for (const listener of this.#listeners) listener(connection);
  }

  async #request<T>(path: string, body?: object): Promise<Answer<T>> {
    const greeting = await this.greet();
    return greeting.ok ? this.#fetch(path, body) : greeting;
  }

  async #fetch<T>(path: string, body?: object): Promise<Answer<T>> {
    try {
      const response = await fetch(new URL(`api/${path}`, this.#url), {
        method: body ? 'POST' : 'GET',
        headers: {
          'content-type': 'application/json',
          ...(this.#token && { authorization: `Bearer ${this.#token}` }),
        },
        body: body && JSON.stringify(body),
      });
      return await response.json();
    } catch {
      return fail('unreachable');
    }
  }
}
