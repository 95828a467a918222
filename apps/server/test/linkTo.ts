import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** A loopback relay to a server, which can be told to lose all that the server says, or be cut. */
export async function linkTo({ url }) {
  let deaf = false;
  let cut = false;
  const connections = new Set();
  let onUpgrade = () => {};
  const upgraded = new Promise((resolve) => {
    onUpgrade = resolve;
  });
  const relay = createServer((near) => {
    if (cut) return void near.destroy();
    connections.add(near);
    const far = connect(Number(new URL(url).port), '127.0.0.1');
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
  onTestFinished(() => void relay.close());
  return {
    url: `http://127.0.0.1:${relay.address().port}`,
    upgraded,
    cut() {
      cut = true;
      for (const near of connections) near.destroy();
    },
    mend() {
      cut = false;
    },
    deafen(value) {
      deaf = value;
    },
  };
}
