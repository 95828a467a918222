import type { ServerEvents } from '@lairlands/protocol';
import type { GameSocket } from './GameSocket.ts';

/** socket.io's mark of an event in the main namespace. */
const EVENT = '2';

/** What `emit` would send, without its search for binary data or its rooms, which cost as much as the encoding. */
export function sendToAll<E extends keyof ServerEvents>(
  sockets: Iterable<GameSocket>,
  event: E,
  ...data: Parameters<ServerEvents[E]>
): void {
  const packet = EVENT + JSON.stringify([event, ...data]);
  for (const { conn } of sockets) conn.write(packet);
}
