import { RATED_MODES, type RatedMode } from '@lairlands/protocol';

export async function byMode<T>(read: (mode: RatedMode) => Promise<T>): Promise<Record<RatedMode, T>> {
  const entries = await Promise.all(RATED_MODES.map(async (mode) => [mode, await read(mode)]));
  return Object.fromEntries(entries);
}
