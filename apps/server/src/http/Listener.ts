import { once } from 'node:events';
import type { Server as HttpServer } from 'node:http';
import { type AddressInfo, createServer, type Socket } from 'node:net';

const NO_IPV6 = ['EADDRNOTAVAIL', 'EAFNOSUPPORT'];

/** The addresses that an HTTP server listens on, and every connection that came in by them. */
export class Listener {
  readonly #http: HttpServer;
  readonly #ipv6 = createServer({ allowHalfOpen: true, noDelay: true });
  readonly #connections = new Set<Socket>();

  constructor(http: HttpServer) {
    this.#http = http;
    this.#ipv6.on('connection', (connection) => http.emit('connection', connection));
    http.on('connection', (connection) => {
      this.#connections.add(connection.once('close', () => this.#connections.delete(connection)));
    });
  }

  /** Resolves with the port. `localhost` is both loopbacks, since a proxy and a browser may each mean the other. */
  async listen(wanted: number, host: string): Promise<number> {
    const both = host === 'localhost';
    await once(this.#http.listen(wanted, both ? '127.0.0.1' : host), 'listening');
    const { port } = this.#http.address() as AddressInfo;
    if (both)
      await once(this.#ipv6.listen(port, '::1'), 'listening').catch((error) => {
        if (!NO_IPV6.includes(error.code)) throw error;
      });
    return port;
  }

  /** Node's own `closeAllConnections` leaves out WebSockets, whose peers may never read their goodbye. */
  cutAll(): void {
    this.#ipv6.close();
    for (const connection of this.#connections) connection.destroy();
  }
}
