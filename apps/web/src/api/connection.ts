import type { Connection } from '@lairlands/client';
import { Client } from '@lairlands/client';
import type { Refused } from '@lairlands/protocol';
import { create } from 'zustand';
import { HOME } from '../browser/addresses.ts';
import { reloadOnce } from '../browser/reload.ts';

export const useConnection = create<{ connection: Connection; refusal?: Refused }>(() => ({
  connection: 'connecting',
}));

/** Connects to the server that this page came from. */
export function connect(): Client {
  const client = new Client({ url: HOME.href, cookie: true });
  client.onConnection((connection, refusal) => {
    useConnection.setState({ connection, refusal });
    if (connection === 'outdated') reloadOnce();
  });
  return client;
}

/** Calls back each time the connection returns. Returns the function that stops listening. */
export function onReconnect(listener: () => void): () => void {
  return useConnection.subscribe(
    (now, before) => now.connection === 'connected' && before.connection === 'reconnecting' && listener(),
  );
}
