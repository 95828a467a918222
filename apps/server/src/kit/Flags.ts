import { parseArgs } from 'node:util';
import { SECOND } from '@lairlands/core';

/** By flag, the word for its value, which is empty for a switch, and its meaning. */
type FlagTable = Readonly<Record<string, readonly [value: string, meaning: string]>>;

export type Values<T extends FlagTable> = { readonly [F in keyof T]?: T[F][0] extends '' ? boolean : string };

const TIMEOUT = { usual: 5, most: 3600 };

export const TIMEOUT_FLAG = [
  'SECONDS',
  `How long a file may think about one order (default: ${TIMEOUT.usual})`,
] as const;

/** The flags of one of the kit's commands. What cannot be read is thrown as a sentence. */
export class Flags<T extends FlagTable> {
  readonly #command: string;
  readonly #table: T;

  constructor(command: string, table: T) {
    this.#command = command;
    this.#table = table;
  }

  /** Their lines in the help. */
  describe(): string {
    return Object.entries(this.#table)
      .map(([flag, [value, meaning]]) => `  ${`--${flag} ${value}`.padEnd(19)}${meaning}`)
      .join('\n');
  }

  misuse(problem: string): Error {
    return new Error(`${problem}. See lairlands ${this.#command} --help.`);
  }

  split(args: string[]): { values: Values<T>; positionals: string[] } {
    const options = Object.fromEntries(
      Object.entries(this.#table).map(([flag, [value]]) => [
        flag,
        { type: value ? 'string' : 'boolean' } as const,
      ]),
    );
    try {
      const { values, positionals } = parseArgs({
        args,
        allowPositionals: true,
        options: { ...options, help: { type: 'boolean', short: 'h' } },
      });
      return { values: values as Values<T>, positionals };
    } catch (error) {
      throw this.misuse((error as Error).message.split(/\.\s/)[0] ?? '');
    }
  }

  count(flag: keyof T & string, given: string | undefined, most: number): number | undefined {
    if (given === undefined) return undefined;
    const count = /^\s*\d+\s*$/.test(given) ? Number(given) : 0;
    if (count >= 1 && count <= most) return count;
    throw this.misuse(
      `--${flag} takes a whole number from 1 to ${most.toLocaleString('en')}, not "${given}"`,
    );
  }

  timeoutMs(given = String(TIMEOUT.usual)): number {
    const ms = Math.round(Number(given) * SECOND);
    if (ms >= 1 && ms <= TIMEOUT.most * SECOND) return ms;
    throw this.misuse(`--timeout takes seconds, above 0 and up to ${TIMEOUT.most}, not "${given}"`);
  }

  /** In any letter case. */
  choice<Word extends string>(flag: keyof T & string, given: string, words: readonly Word[]): Word {
    const word = words.find((each) => each === given.trim().toLowerCase());
    if (word) return word;
    throw this.misuse(`--${flag} is one of ${words.join(', ')}, not "${given}"`);
  }
}
