import type { GameSocket } from '../guests/GameSocket.ts';

/** Closes a connection once too much waits for it. A client that wakes up reconnects and fetches afresh. */
export function limitBacklog({ conn }: GameSocket, backlogBytes: number): void {
  let waiting = 0;
  conn.on('flush', () => {
    waiting = 0;
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    if (waiting > backlogBytes) conn.close(true);
    waiting += data?.length ?? 0;
  });
}
