import { MINUTE } from '@lairlands/core';
import { io } from 'socket.io-client';

// Asks a server for one match's past, file and chronicle, each again as soon as it has come, until it is stopped.
const [url = '', match, token, copies] = process.argv.slice(2);
const until = performance.now() + 5 * MINUTE;

async function download(path: string): Promise<void> {
  while (performance.now() < until) {
    const response = await fetch(`${url}/api/matches/${match}/${path}`);
    await response.arrayBuffer();
    if (!response.ok) throw new Error(`${path} was refused with ${response.status}.`);
  }
}

async function watch(): Promise<void> {
  const socket = io(url, { auth: { token }, transports: ['websocket'], forceNew: true });
  while (performance.now() < until) {
    const answer = await socket.emitWithAck('watch', { match });
    if (!answer.ok) throw new Error(answer.message);
  }
  socket.close();
}

console.log('asking');
await Promise.all(
  Array.from({ length: Number(copies) }).flatMap(() => [download('past'), download('file'), watch()]),
);
