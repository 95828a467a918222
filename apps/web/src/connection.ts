import { Client, type Connection } from '@lairlands/client';
import { MINUTE } from '@lairlands/core';
import type { Refused } from '@lairlands/protocol';
import { create } from 'zustand';
import { HOME } from './addresses.ts';

const RELOADED_AT = 'lairlands-reloaded-at';

export const client = new Client({ url: HOME.href, cookie: true });

export const useConnection = create<{ connection: Connection; refusal?: Refused }>(() => ({
  connection: 'connecting',
}));

/** Fetches the present build. If that has just been tried, a notice asks instead, so that no tab reloads for ever. */
export function reloadOnce(): void {
  if (Date.now() - Number(sessionStorage.getItem(RELOADED_AT)) < MINUTE) return;
  sessionStorage.setItem(RELOADED_AT, String(Date.now()));
  location.reload();
}

client.onConnection((connection, refusal) => {
  useConnection.setState({ connection, refusal });
  if (connection === 'outdated') reloadOnce();
});
