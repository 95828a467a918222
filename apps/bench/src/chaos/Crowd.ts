import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@lairlands/client';
import { MINUTE, SECOND } from '@lairlands/core';
import { TOURNAMENT_WAITS } from '@lairlands/protocol';
import type { Ledger, TournamentLedger } from './Ledger.ts';
import type { Plan } from './Plan.ts';
import { ARRIVAL, CLUB_SIZE, playClub } from './playClub.ts';
import { playLane } from './playLane.ts';
import { waitFor } from './waitFor.ts';

const FINISH_MS = 5 * MINUTE;
/** How long a tournament may rightly have nothing played in it. */
const LULL_MS = ARRIVAL * SECOND + TOURNAMENT_WAITS.breather;

/** All who play and watch, from the moment that it is made. */
export class Crowd {
  readonly ledgers: Ledger[] = [];
  readonly tournaments: TournamentLedger[] = [];
  readonly #clients: Client[] = [];
  #playing: number;
  #stormy = true;

  constructor(urls: readonly string[], { seed, matches: lanes, clubs, turns }: Plan) {
    // Guests take the nodes in turn, so the three of a match are on different ones where there are three.
    const guest = (node: number): Client => {
      const client = new Client({ url: urls[node % urls.length] ?? '' });
      this.#clients.push(client);
      return client;
    };
    const shared = { turns, ledgers: this.ledgers, isStormy: () => this.#stormy };
    this.#playing = lanes + clubs;
    for (let lane = 0; lane < lanes; lane++) {
      void playLane({
        seed: `${seed} ${lane}`,
        ...shared,
        host: guest(lane),
        rival: guest(lane + 1),
        spectator: guest(lane + 2),
      }).then(() => this.#playing--);
    }
    for (let number = 0; number < clubs; number++) {
      void playClub({
        seed: `${seed} club ${number}`,
        ...shared,
        number,
        clients: Array.from({ length: CLUB_SIZE }, (_, member) => guest(number + member)),
        spectator: guest(number + 2),
        tournaments: this.tournaments,
      }).then(() => this.#playing--);
    }
  }

  /** How many commands have been answered as done. */
  get accepted(): number {
    return this.ledgers.reduce((sum, { accepted }) => sum + accepted.size, 0);
  }

  /** How many tournaments their players have seen begin. */
  get tournamentsBegun(): number {
    return this.tournaments.filter(({ views }) => views.some(({ round }) => round > 0)).length;
  }

  /** Plays the open matches to their ends, unless nothing is answered for `patienceMs`. */
  async finish(patienceMs: number): Promise<void> {
    this.#stormy = false;
    const lullMs = this.tournaments.length > 0 ? LULL_MS : 0;
    for (const until = performance.now() + FINISH_MS; this.#playing > 0; ) {
      const before = this.accepted;
      const moved = await waitFor(() => this.#playing === 0 || this.accepted > before, patienceMs + lullMs);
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
