import type { Connection } from '@lairlands/client';
import { Client } from '@lairlands/client';
import type { Refused } from '@lairlands/protocol';
import { create } from 'zustand';
import { HOME } from '../browser/addresses.ts';
import { reloadOnce } from '../browser/reload.ts';

interface ConnectionState {
  readonly connection: Connection;
  readonly refusal?: Refused;
  /** The first attempt to connect is over. */
  readonly tried?: true;
}

export const useConnection = create<ConnectionState>(() => ({ connection: 'connecting' }));

/** Connects to the server that this page came from. */
export function connect(): Client {
  const client = new Client({ url: HOME.href, cookie: true });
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
