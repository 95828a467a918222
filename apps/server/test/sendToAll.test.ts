import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { sendToAll } from '../src/guests/sendToAll.ts';

test.each(['websocket', 'polling'])('an event of any length arrives whole over %s', async (transport) => {
  const http = createServer();
  const server = new Server(http);
  await once(http.listen(0, '127.0.0.1'), 'listening');
  const client = io(`http://127.0.0.1:${http.address().port}`, { transports: [transport] });
  onTestFinished(() => {
    client.close();
    return server.close();
  });
  const [socket] = await once(server, 'connection');

  // On both sides of the two lengths at which a frame's header grows.
  const around = Buffer.byteLength('42["pulse","é🐉"]');
  for (const bytes of [125, 126, 65_535, 65_536]) {
    const text = `é🐉${'x'.repeat(bytes - around)}`;
    sendToAll([socket], 'pulse', text);
    expect(await once(client, 'pulse')).toEqual([text]);
  }
});
