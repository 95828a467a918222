import { randomHex } from '@lairlands/client';
import { gameOf, type Mode, type Modes } from '@lairlands/core';
import { endingOf, type Witnessed } from '@lairlands/core/replay';
import type { Answer, ViewerState } from '@lairlands/protocol';
import * as z from 'zod/mini';
import type { JsonStorage, Stored } from '../../browser/JsonStorage.ts';
import type { MatchTable } from './MatchTable.ts';

const PREFIX = 'lairlands-dice-';
const MATCHES_KEPT = 300;

export type DiceNote = Omit<Witnessed, 'chronicle' | 'game' | 'copy'> & { readonly at?: number };

const noteSchema = z.partial(
  z.object({
    commitment: z.string(),
    secretCommitment: z.string(),
    rules: z.number(),
    nonces: z.record(z.string(), z.optional(z.string())),
    ending: z.string(),
    at: z.number(),
  }),
);

/** What this browser saw of a match for itself, to hold the server's record against. */
export class DiceNotes<M extends Mode = Mode> {
  readonly #table: MatchTable<M>;
  readonly #storage: JsonStorage;

  constructor(table: MatchTable<M>, storage: JsonStorage) {
    this.#table = table;
    this.#storage = storage;
  }

  read(): DiceNote {
    return this.#entryOf(this.#table.state.match).read() ?? {};
  }

  /** Keeps the first commitment that the server shows, and no later one. */
  noteCommitment(): void {
    const { view } = this.#table.state;
    if (this.#table.offline || view.seed || this.read().commitment) return;
    const secretCommitment = gameOf(view).secretCommitment?.(view.options);
    this.#write({ commitment: view.commitment, rules: view.rules, secretCommitment });
  }

  /** Keeps the first end that the server shows of a match whose commitment was noted. */
  noteEnding({ view }: ViewerState): void {
    if (this.#table.offline || !view.outcome) return;
    const { commitment, ending } = this.read();
    if (commitment && !ending) this.#write({ ending: endingOf(view) });
  }

  /** Picks with a nonce that is chosen after the commitment was noted, and only once, so that a refusal wins the server no other. */
  async pick(pick: Modes[M]['pick']): Promise<Answer> {
    const { viewer } = this.#table.state;
    this.noteCommitment();
    const { nonces = {} } = this.read();
    const nonce = nonces[Number(viewer)] ?? randomHex(16);
    this.#write({ nonces: { ...nonces, [viewer]: nonce } });
    const answer = await this.#table.pick(pick, nonce);
    // The guest's other device was first, or the match was called off.
    if (!answer.ok && (answer.code === 'alreadyPicked' || answer.code === 'matchOver'))
      this.#write({ nonces });
    return answer;
  }

  #entryOf(match: string): Stored<DiceNote> {
    return this.#storage.entry<DiceNote>(PREFIX + match, noteSchema);
  }

  #write(change: DiceNote): void {
    this.#entryOf(this.#table.state.match).write({ ...this.read(), ...change, at: Date.now() });
    const matches = this.#storage.keysUnder(PREFIX);
    if (matches.length <= MATCHES_KEPT) return;
    const writtenAt = (match: string): number => this.#entryOf(match).read()?.at ?? 0;
    const [oldest] = matches.sort((one, other) => writtenAt(one) - writtenAt(other));
    if (oldest) this.#entryOf(oldest).remove();
  }
}
