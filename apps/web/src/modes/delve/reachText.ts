import type { RunResult } from '@lairlands/protocol';

/** How far a run came: "won", or the room in which it ended. */
export function reachText({ won, rooms }: RunResult): string {
  return won ? 'won' : `room ${rooms + 1}`;
}
