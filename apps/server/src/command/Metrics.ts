import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { LairlandsServer } from '../createServer.ts';

/** Prometheus metrics. They have a port of their own, so that no proxy makes them public by accident. */
export class Metrics {
  readonly #registry = new Registry();
  readonly #own = { registers: [this.#registry] };
  readonly #faults = new Counter({
    ...this.#own,
    name: 'lairlands_faults_total',
    help: 'Failures that were the server’s own',
  });
  readonly #answers = new Counter({
    ...this.#own,
    name: 'lairlands_answers_total',
    help: 'Socket events answered, by outcome',
    labelNames: ['event', 'outcome'],
  });
  readonly #seconds = new Histogram({
    ...this.#own,
    name: 'lairlands_command_seconds',
    help: 'From a command’s arrival to its answer, saving included',
    buckets: [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
  });

  countFault(): void {
    this.#faults.inc();
  }

  countAnswer(event: string, outcome: string, ms: number): void {
    this.#answers.inc({ event, outcome });
    if (event === 'command') this.#seconds.observe(ms / 1000);
  }

  /** Resolves with the port. */
  async listen(server: LairlandsServer, port: number, host: string): Promise<number> {
    collectDefaultMetrics({ register: this.#registry });
    const sockets = new Gauge({ ...this.#own, name: 'lairlands_sockets', help: 'Open connections' });
    const matches = new Gauge({
      ...this.#own,
      name: 'lairlands_matches_in_memory',
      help: 'Matches in this node’s cache',
    });
    const http = createServer(async ({ url }, response) => {
      if (url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
      sockets.set(server.sockets());
      matches.set(server.matchesInMemory());
      response
        .writeHead(200, { 'content-type': this.#registry.contentType })
        .end(await this.#registry.metrics());
    });
    await once(http.listen(port, host), 'listening');
    return (http.address() as AddressInfo).port;
  }
}
