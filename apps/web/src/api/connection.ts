import { Client, type Connection } from '@lairlands/client';
import { MINUTE } from '@lairlands/core';
import type { Refused } from '@lairlands/protocol';
import * as z from 'zod/mini';
import { create } from 'zustand';
import { HOME } from '../browser/addresses.ts';
import { stored } from '../browser/storage.ts';

const reloadedAt = stored('sessionStorage', 'lairlands-reloaded-at', z.number());

export const client = new Client({ url: HOME.href, cookie: true });

export const useConnection = create<{ connection: Connection; refusal?: Refused }>(() => ({
  connection: 'connecting',
}));

/** Fetches the present build. If that has just been tried, or cannot be noted, a notice asks instead, so that no tab reloads for ever. */
export function reloadOnce(): void {
  if (Date.now() - (reloadedAt.read() ?? 0) < MINUTE) return;
  if (reloadedAt.write(Date.now())) location.reload();
}

client.onConnection((connection, refusal) => {
  useConnection.setState({ connection, refusal });
  if (connection === 'outdated') reloadOnce();
});
