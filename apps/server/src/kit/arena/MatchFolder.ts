import { accessSync, constants, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileOf, type MatchLog } from '@lairlands/core/replay';
import { codeAfter } from '../../matches/newCode.ts';
import type { Plan } from './Plan.ts';

/** Where `--save` puts match files. */
export class MatchFolder {
  readonly #folder: string;
  readonly #plan: Plan;

  /** It throws at once for a folder that cannot be written to, before any match is played. */
  constructor(folder: string, plan: Plan) {
    this.#folder = folder;
    this.#plan = plan;
    this.#attempt(() => {
      mkdirSync(folder, { recursive: true });
      accessSync(folder, constants.W_OK);
    });
  }

  /** The name tells how it went for the first bot, so that its losses are easy to find. */
  save(match: number, verdict: string, log: MatchLog): void {
    const { mode, seed, matches } = this.#plan;
    const name = `${mode}-${seed}-${`${match}`.padStart(`${matches}`.length, '0')}-${verdict}.json`;
    const file = fileOf(codeAfter(`arena ${match}`, seed), log);
    this.#attempt(() => writeFileSync(join(this.#folder, name), JSON.stringify(file)));
  }

  #attempt(write: () => void): void {
    try {
      write();
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      throw new Error(
        `Cannot save matches in ${this.#folder} (${code === 'EEXIST' ? 'it is a file' : message}).`,
      );
    }
  }
}
