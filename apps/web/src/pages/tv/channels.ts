import type { Mode } from '@lairlands/core';
import { type Channel, findCode } from '@lairlands/protocol';

/** A Hunt is over before anyone could tune in. */
export const TV_MODES: readonly Mode[] = ['conquest', 'duel', 'delve'];

/** The channel that a route's parameters name, if there is one. */
export function channelIn({ mode, code }: { mode?: string; code?: string }): Channel | undefined {
  if (code !== undefined) return { tournament: findCode(code) ?? code };
  if (mode === undefined) return {};
  const known = TV_MODES.find((each) => each === mode.toLowerCase());
  return known && { mode: known };
}
