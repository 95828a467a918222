import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { Socket } from 'socket.io-client';
import { vi } from 'vitest';
import { readResponse } from './readResponse.ts';

const RANDOM_KEYS = /"(?:match|next|token|secret|lairlands_guest)":"([\w-]+)"/g;

/** Writes down all that passes through `fetch` and socket.io in this process, until it is stopped. */
export class Recorder {
  #server;
  #startsAt;
  #exchanges = [];
  #sockets = [];

  constructor(server) {
    this.#server = server;
    this.#startsAt = server.clock.now();
    this.#tapHttp();
    this.#tapSockets();
  }

  /** Lets what the last request set off arrive. A recording can afford to sleep; a replay never does. */
  settle() {
    return sleep(100);
  }

  async pass(ms) {
    await this.settle();
    this.#add({ kind: 'time', ms });
    await this.#server.pass(ms);
    await this.settle();
  }

  /** Gives the gzipped conversation. The codes and tokens in `stored` were there before it began. */
  async stop(stored = '') {
    await this.settle();
    vi.restoreAllMocks();
    const exchanges = this.#exchanges;
    const answers = JSON.stringify(exchanges.map(({ answer, heard }) => [answer, heard]));
    const codes = [...answers.matchAll(RANDOM_KEYS)].map(([, value]) => value);
    const names = exchanges.flatMap(({ path, answer }) =>
      path === '/api/guest' && answer.body.ok && /^\w+ \w+$/.test(answer.body.name) ? answer.body.name : [],
    );
    const random = [...new Set([...codes, ...names])].filter((value) => !stored.includes(value));
    return gzipSync(JSON.stringify({ startsAt: this.#startsAt, random, exchanges }), { level: 9 });
  }

  #add(request) {
    const exchange = { ...request, heard: [] };
    this.#exchanges.push(exchange);
    return exchange;
  }

  #tapHttp() {
    const send = fetch;
    vi.spyOn(globalThis, 'fetch').mockImplementation(async (url, init = {}) => {
      const { method = 'GET', headers, body } = init;
      const path = String(url).slice(this.#server.url.length);
      const exchange = this.#add({ kind: 'http', method, path, headers, body });
      const response = await send(url, init);
      exchange.answer = await readResponse(response.clone());
      return response;
    });
  }

  #tapSockets() {
    const before = (method, note) => {
      const original = Socket.prototype[method];
      vi.spyOn(Socket.prototype, method).mockImplementation(function (...args) {
        note(this, ...args);
        return original.apply(this, args);
      });
    };
    const waiting = new Map();
    const copy = (value) => JSON.parse(JSON.stringify(value));

    before('packet', (sender, { type, id, data }) => {
      if (type === 0) {
        const socket = this.#sockets.push(sender) - 1;
        const exchange = this.#add({
          kind: 'connect',
          socket,
          auth: data,
          headers: sender.io.opts.extraHeaders,
        });
        sender.once('connect', () => Object.assign(exchange, { answer: { ok: true } }));
        sender.once('connect_error', (error) => Object.assign(exchange, { answer: error.data }));
      } else if (id !== undefined) {
        const socket = this.#sockets.lastIndexOf(sender);
        const [event, message] = copy(data);
        waiting.set(`${socket} ${id}`, this.#add({ kind: 'ask', socket, event, message }));
      }
    });
    before('onack', (receiver, { id, data }) => {
      waiting.get(`${this.#sockets.lastIndexOf(receiver)} ${id}`).answer = copy(data[0]);
    });
    before('onevent', (receiver, { data }) => {
      const [event, message] = copy(data);
      this.#exchanges.at(-1).heard.push({ socket: this.#sockets.lastIndexOf(receiver), event, message });
    });
  }
}
