/** One count, as this node knows it. */
export interface Tally {
  own: number;
  /** How much of `own` the other nodes have been told of. */
  shared: number;
  /** What they had counted by then. */
  elsewhere: number;
  /** While they are being told, and `elsewhere` is about to change. */
  sharing?: Promise<void>;
}

/** Counts that start afresh in each window of time. */
export class Tallies {
  /** By the length of a window. */
  readonly #windows = new Map<number, { readonly number: number; readonly tallies: Map<string, Tally> }>();

  add(key: string, windowMs: number, now: number, amount: number): Tally {
    const number = Math.floor(now / windowMs);
    let window = this.#windows.get(windowMs);
    if (window?.number !== number) {
      window = { number, tallies: new Map() };
      this.#windows.set(windowMs, window);
    }
    let tally = window.tallies.get(key);
    if (!tally) {
      tally = { own: 0, shared: 0, elsewhere: 0, sharing: undefined };
      window.tallies.set(key, tally);
    }
    tally.own += amount;
    return tally;
  }
}
