import { MINUTE } from '@lairlands/core';
import { HOME } from './addresses.ts';
import { browserStorage } from './storage.ts';

const reloadedAt = browserStorage.tab.entry('lairlands-reloaded-at', { parse: Number });

/** Fetches the present build. If that has just been tried, or cannot be noted, a notice asks instead, so that no tab reloads for ever. */
export function reloadOnce(): void {
  if (Date.now() - (reloadedAt.read() ?? 0) < MINUTE) return;
  if (reloadedAt.write(Date.now())) location.reload();
}

/** Tells whether it did. A reload with no server would leave the browser's own error page. */
export async function reloadIfReachable(): Promise<boolean> {
  const response = await fetch(HOME, { method: 'HEAD', cache: 'no-store' }).catch(() => undefined);
  if (response?.ok) location.reload();
  return response?.ok ?? false;
}
