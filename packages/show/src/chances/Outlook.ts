/** One thing about a position that moves its win chance. */
export interface Reason {
  readonly factor: string;
  /** What it adds to the log-odds of seat 0. */
  readonly pull: number;
  /** The figures that its sentence gives. */
  readonly amounts: readonly number[];
}

/** Who is winning, and why. */
export interface Outlook {
  /** That seat 0 wins, from 0 to 1. A draw counts half. */
  readonly chance: number;
  /** The strongest first. */
  readonly reasons: readonly Reason[];
}
