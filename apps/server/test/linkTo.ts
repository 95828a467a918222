import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A loopback relay to a server, which can be told to lose all that the server says, or be cut. */
export async function linkTo({ url }) {
  let deaf = false;
  let cut = false;
  const connections = new Map();
  let onUpgrade = () => {};
  const upgraded = new Promise((resolve) => {
    onUpgrade = resolve;
  });
  const relay = createServer((near) => {
    if (cut) return void near.destroy();
    const far = connect(Number(new URL(url).port), '127.0.0.1');
    connections.set(near, far);
    near.pipe(far);
    far.on('data', (data) => {
      // Once the WebSocket has answered its probe, a client can send without hearing anything more.
      if (data.includes('3probe')) near.once('data', onUpgrade);
      if (!deaf) near.write(data);
    });
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on('error', () => {}).on('close', () => other.destroy());
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    relay.close();
    for (const near of connections.keys()) near.destroy();
  });
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    upgraded,
    cut() {
      cut = true;
      for (const near of connections.keys()) near.destroy();
    },
    /** The connections so far carry nothing more, and neither end is told. */
    silence() {
      for (const [near, far] of connections) {
        near.unpipe(far).resume();
        far.removeAllListeners('data').resume();
      }
    },
    mend() {
      cut = false;
    },
    deafen(value) {
      deaf = value;
    },
  };
}
