import type { GameSocket } from '../sockets/GameSocket.ts';

/** Closes a connection once too much waits for it. A client that wakes up reconnects and fetches afresh. */
export function dropWhenDeaf({ conn }: GameSocket, backlogBytes: number): void {
  let waiting = 0;
  conn.on('flush', () => {
    waiting = 0;
  });
  conn.on('packetCreate', ({ data }: { data?: string }) => {
    if (waiting > backlogBytes) conn.close(true);
    waiting += data?.length ?? 0;
  });
}
