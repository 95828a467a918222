import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@lairlands/client';
import { MINUTE, SECOND } from '@lairlands/core';
import type { Ledger } from './Ledger.ts';
import type { Plan } from './Plan.ts';
import { playLane } from './playLane.ts';
import { waitFor } from './waitFor.ts';

const FINISH_MS = 3 * MINUTE;

/** All who play and watch, from the moment that it is made. */
export class Crowd {
  readonly ledgers: Ledger[] = [];
  readonly #clients: Client[] = [];
  #playing: number;
  #stormy = true;

  constructor(urls: readonly string[], { seed, matches: lanes, turns }: Plan) {
    // Guests take the nodes in turn, so the three of a match are on different ones where there are three.
    const guest = (node: number): Client => {
      const client = new Client({ url: urls[node % urls.length] ?? '' });
      this.#clients.push(client);
      return client;
    };
    this.#playing = lanes;
    for (let lane = 0; lane < lanes; lane++) {
      void playLane({
        seed: `${seed} ${lane}`,
        turns,
        host: guest(lane),
        rival: guest(lane + 1),
        spectator: guest(lane + 2),
        ledgers: this.ledgers,
        isStormy: () => this.#stormy,
      }).then(() => this.#playing--);
    }
  }

  /** How many commands have been answered as done. */
  get accepted(): number {
    return this.ledgers.reduce((sum, { accepted }) => sum + accepted.size, 0);
  }

  /** Plays the open matches to their ends, unless nothing is answered for `patienceMs`. */
  async finish(patienceMs: number): Promise<void> {
    this.#stormy = false;
    for (const until = performance.now() + FINISH_MS; this.#playing > 0; ) {
      const before = this.accepted;
      const moved = await waitFor(() => this.#playing === 0 || this.accepted > before, patienceMs);
      if (!moved || performance.now() > until) return;
    }
    const transcripts = this.ledgers.flatMap((ledger) => ledger.transcripts);
    await waitFor(() => transcripts.every((transcript) => transcript.isComplete()), patienceMs);
    // Chat travels apart from the moves.
    await sleep(SECOND);
  }

  close(): void {
    for (const client of this.#clients) client.close();
  }
}
