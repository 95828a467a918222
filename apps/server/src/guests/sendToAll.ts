import type { ServerEvents } from '@lairlands/protocol';
import type { GameSocket } from './GameSocket.ts';

/** socket.io's mark of an event in the main namespace. */
const EVENT = '2';
/** engine.io's mark of a message. */
const MESSAGE = '4';

// From RFC 6455: a length takes the second byte, or else that byte says that two more hold it.
const WHOLE_TEXT = 0x81;
const TWO_BYTE_LENGTH = 126;
const MOST_IN_TWO_BYTES = 0xffff;

/** A WebSocket frame in one piece, which is quicker to write than a header and a text. A rare long one is left to `ws`. */
function frameOf(text: string): [Buffer] | undefined {
  const length = Buffer.byteLength(text);
  if (length > MOST_IN_TWO_BYTES) return undefined;
  const header =
    length < TWO_BYTE_LENGTH
      ? [WHOLE_TEXT, length]
      : [WHOLE_TEXT, TWO_BYTE_LENGTH, length >> 8, length & 0xff];
  const frame = Buffer.allocUnsafe(header.length + length);
  frame.set(header);
  frame.write(text, header.length);
  return [frame];
}

/** What a broadcast would send, without its search for binary data or its rooms, which cost as much as the encoding. */
export function sendToAll<E extends keyof ServerEvents>(
  sockets: Iterable<GameSocket>,
  event: E,
  ...data: Parameters<ServerEvents[E]>
): void {
  const packet = EVENT + JSON.stringify([event, ...data]);
  // The option is the one by which socket.io's own adapter hands over a frame.
  const framed = { compress: true, wsPreEncodedFrame: frameOf(MESSAGE + packet) };
  // A frame that had to wait would keep the whole of a pooled buffer alive.
  for (const { conn } of sockets) conn.write(packet, conn.transport.writable ? framed : undefined);
}
