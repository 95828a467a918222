import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Server, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Dice } from '@lairlands/core';
import { LOOPBACK } from '../rig/Program.ts';

const DEAF_MS = 80;

/** A loopback relay in front of a server, whose connections can be cut. */
export class BadLink {
  readonly #relay: Server;
  /** From each client's connection to the server's. */
  readonly #connections = new Map<Socket, Socket>();

  constructor(port: number) {
    this.#relay = createServer({ noDelay: true }, (near) => {
      const far = connect({ port, host: LOOPBACK, noDelay: true });
      this.#connections.set(near, far);
      const close = (): void => {
        this.#connections.delete(near);
        near.destroy();
        far.destroy();
      };
      near.on('error', close).on('close', close).pipe(far).on('error', close).pipe(near);
    });
  }

  /** Resolves with its address. */
  async open(): Promise<string> {
    await once(this.#relay.listen(0, LOOPBACK), 'listening');
    return `http://${LOOPBACK}:${(this.#relay.address() as AddressInfo).port}`;
  }

  /** Loses the server's answers on some connections for a moment, and then cuts those. Resolves with how many. */
  async cut(share: number, dice: Dice): Promise<number> {
    const victims = [...this.#connections].filter(() => dice.chance(share));
    for (const [near, far] of victims) far.unpipe(near).resume();
    await sleep(DEAF_MS);
    for (const [near] of victims) near.destroy();
    return victims.length;
  }

  close(): void {
    this.#relay.close();
    for (const near of this.#connections.keys()) near.destroy();
  }
}
