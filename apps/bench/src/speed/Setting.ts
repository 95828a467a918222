import { chmodSync, mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { LanePlan } from './Lane.ts';
import { Subject } from './Subject.ts';
import { type Kind, SCRIPTS, type Script } from './scripts.ts';
import { type Copy, copyOf, guestId, stock } from './stock.ts';

const RUNS = 5;
const WARM_UPS = 2;

export type Figures = Record<string, number>;

export function quantile(values: readonly number[], share: number): number {
  return (
    values.toSorted((one, other) => one - other)[
      Math.min(values.length - 1, Math.floor(values.length * share))
    ] ?? Number.NaN
  );
}

/** Measures two things in turn, after warming both up. Gives the median of the runs' ratios, and of each by itself. */
export async function compare(
  one: () => Promise<number>,
  other: () => Promise<number>,
): Promise<[ratio: number, one: number, other: number]> {
  const runs: [number, number][] = [];
  for (let run = 0; run < WARM_UPS + RUNS; run++) runs.push([await one(), await other()]);
  const median = (of: (run: [number, number]) => number): number =>
    quantile(runs.slice(WARM_UPS).map(of), 0.5);
  return [
    median(([first, second]) => first / second),
    median(([first]) => first),
    median(([, second]) => second),
  ];
}

/** How many commands a lane needs for a `compare` of runs of this many. */
export function enoughFor(commands: number): number {
  return (WARM_UPS + RUNS) * commands;
}

/** What all measurements share. */
export class Setting {
  readonly #folder: string;
  readonly #scale: number;
  readonly #profileIn: string | undefined;
  readonly #scripts: Partial<Record<Kind, Script[]>> = {};
  #lanes = 0;

  /** `scale` shrinks every crowd and count, for trying the benchmark itself out. */
  constructor(folder: string, scale: number, profileIn?: string) {
    this.#folder = folder;
    this.#scale = scale;
    this.#profileIn = profileIn;
  }

  size(full: number): number {
    return Math.ceil(full * this.#scale);
  }

  scripts(kind: Kind): Script[] {
    const [count, make] = SCRIPTS[kind];
    this.#scripts[kind] ??= Array.from({ length: this.size(count) }, (_, serial) => make(serial));
    return this.#scripts[kind];
  }

  /** Lanes with enough commands each. They start at points spread evenly over a match, or at the step `from`. */
  plan(
    scripts: readonly Script[],
    lanes: number,
    commands: number,
    spectators: (lane: number) => number,
    from?: number,
  ): LanePlan[] {
    let turn = 0;
    return Array.from({ length: lanes }, (_, lane) => {
      const owner = `lane ${this.#lanes++}`;
      const copies: Copy[] = [];
      for (let left = commands; left > 0; ) {
        const script = scripts[turn++ % scripts.length] as Script;
        const last = script.commits.length - 1;
        const upTo = copies.length > 0 ? 0 : (from ?? Math.floor((last * lane) / lanes));
        copies.push(copyOf(script, upTo, owner));
        left -= last - upTo;
      }
      return {
        copies,
        spectators: Array.from({ length: spectators(lane) }, (_, each) =>
          guestId(`${owner} spectator ${each}`),
        ),
      };
    });
  }

  /** A new store with these lanes' matches, and others that nobody will touch. */
  async store(plans: readonly LanePlan[], others: readonly Copy[] = []): Promise<string> {
    const folder = mkdtempSync(join(this.#folder, 'store-'));
    await stock(
      folder,
      [...plans.flatMap(({ copies }) => copies), ...others],
      plans.flatMap(({ spectators }) => spectators),
    );
    return folder;
  }

  game(store: string): Promise<Subject> {
    return Subject.game([{ DATA_DIR: store }], this.#profileIn);
  }

  /** Several game servers with the same settings, as one subject. */
  nodes(count: number, settings: Record<string, string>): Promise<Subject> {
    return Subject.game(Array(count).fill(settings), this.#profileIn);
  }

  /** A new one that PostgreSQL's user can reach. */
  folder(): string {
    chmodSync(this.#folder, 0o711);
    return mkdtempSync(join(this.#folder, 'rig-'));
  }
}
