import type { Connection } from '@lairlands/client';
import { Client } from '@lairlands/client';
import type { Refused } from '@lairlands/protocol';
import { create } from 'zustand';
import { HOME } from '../browser/addresses.ts';
import { reloadOnce } from '../browser/reload.ts';
import { browserStorage } from '../browser/storage.ts';

interface ConnectionState {
  readonly connection: Connection;
  readonly refusal?: Refused;
  /** The first attempt to connect is over. */
  readonly tried?: true;
}

export const useConnection = create<ConnectionState>(() => ({ connection: 'connecting' }));

/** The token of a guest who only ever watches from frames. It is kept so that each visit does not make another. */
const onlooker = browserStorage.local.entry('lairlands.onlooker', {
  parse: (token) => (typeof token === 'string' ? token : undefined),
});

/** Connects to the server that this page came from. In another site's frame no cookie is sent, so there it is a stranger. */
export function connect({ framed }: { framed: boolean }): Client {
  const client = new Client({ url: HOME.href, ...(framed ? { token: onlooker.read() } : { cookie: true }) });
  if (framed) void client.greet().then((greeting) => greeting.ok && onlooker.write(greeting.token));
  client.onConnection((connection, refusal) => {
    useConnection.setState({ connection, refusal, tried: true });
    if (connection === 'outdated') reloadOnce();
  });
  return client;
}

/** Calls back each time the connection returns, perhaps as somebody else. Returns the function that stops listening. */
export function onReconnect(listener: () => void): () => void {
  return useConnection.subscribe(
    (now, before) =>
      now.connection === 'connected' && before.connection !== 'connected' && before.tried && listener(),
  );
}
