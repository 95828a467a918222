import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { rawSocket } from '../testServer.ts';
import { Comparer } from './Comparer.ts';
import { readResponse } from './readResponse.ts';

/** These only repeat how things stand, so a server may send more of them. */
const REPEATED = ['pulse', 'lobby'];
/** Reached only when an event never comes. */
const PATIENCE_MS = 20_000;

export function readFixture(name) {
  return gunzipSync(readFileSync(new URL(`${name}.gz`, import.meta.url)));
}

/** Sends each recorded request to `server` in turn, and throws at the first answer or event that differs. */
export async function replay({ random, exchanges }, server) {
  const comparer = new Comparer(random);
  const sockets = [];
  const inbox = [];
  const arrivals = new EventEmitter();

  const senders = {
    time: ({ ms }) => server.pass(ms),
    http: async ({ path, method, headers, body }) =>
      readResponse(await fetch(server.url + path, { method, headers, body })),
    ask: ({ socket, event, message }) => sockets[socket].ask(event, message),
    async connect({ socket, auth, headers }) {
      sockets[socket] = await rawSocket(server, auth, headers);
      sockets[socket].socket.onAny((event, message) => {
        inbox.push({ socket, event, message });
        arrivals.emit('event');
      });
      return sockets[socket].refusal ?? { ok: true };
    },
  };

  async function differencesInEvent({ socket, event, message }) {
    const differences = (heard) =>
      comparer.differences(message, heard.message, `${event} to socket ${socket}`);
    const fits = (heard) =>
      heard.socket === socket &&
      heard.event === event &&
      !(REPEATED.includes(event) && differences(heard).length > 0);
    try {
      while (!inbox.some(fits)) await once(arrivals, 'event', { signal: AbortSignal.timeout(PATIENCE_MS) });
    } catch {
      return [`socket ${socket} never heard ${event} ${JSON.stringify(message)}`];
    }
    return differences(inbox.splice(inbox.findIndex(fits), 1)[0]);
  }

  for (const [index, { answer, heard, ...recorded }] of exchanges.entries()) {
    const request = comparer.translate(recorded);
    const actual = await senders[request.kind](request);
    const differences = comparer.differences(answer, actual, 'answer');
    for (const event of heard)
      if (differences.length === 0) differences.push(...(await differencesInEvent(event)));
    if (differences.length > 0)
      throw new Error([`Exchange ${index}: ${JSON.stringify(request)}`, ...differences].join('\n  '));
  }

  const released = new Set(exchanges.flatMap(({ heard }) => heard.map(({ event }) => event)));
  const extra = inbox.find(({ event }) => released.has(event) && !REPEATED.includes(event));
  if (extra) throw new Error(`The release did not send ${JSON.stringify(extra)}`);
}
