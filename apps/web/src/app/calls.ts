import { isBrisk } from '@lairlands/core';
import type { LobbyRow } from '@lairlands/protocol';

/** A brisk match needs its players at the table. A slow one calls only when its invite has been taken. */
export function calls(row: LobbyRow): boolean {
  const { phase, yourTurn = false, away, seat = 0 } = row;
  if (!isBrisk(row)) return phase === 'picking' && yourTurn;
  return phase !== 'open' && (yourTurn || away.includes(seat));
}
