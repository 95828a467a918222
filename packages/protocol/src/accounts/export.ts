/** All that the server keeps of an account, but for its secrets. Each match's log is in that match's file. */
export interface AccountExport {
  readonly handle: string;
  /** Milliseconds since 1970, as are all times in it. */
  readonly exportedAt: number;
  /** By name, such as `matches`, `chat` and `ratings`. */
  readonly lists: Readonly<Record<string, readonly Readonly<Record<string, string | number | null>>[]>>;
}
