export const FAULT_NAMES = [
  'redisRestart',
  'postgresRestart',
  'heldLock',
  'fullDisk',
  'frozenPostgres',
] as const;

export type FaultName = (typeof FAULT_NAMES)[number];

/** Something that goes wrong around the servers for a while, and is then put right. */
export interface Fault {
  readonly name: FaultName;
  /** The range from which its length is drawn. */
  readonly lastsMs: readonly [least: number, most: number];
  /** Why this machine cannot inject it, if so. */
  readonly obstacle?: string;
  /** The fault holds for as long as `meanwhile` runs. */
  inject(meanwhile: () => Promise<void>): Promise<void>;
}

/** Longer than a server waits for its store, so that it has to give up on a statement. */
export const PAST_TIMEOUTS_MS = [6000, 7000] as const;
export const BRIEF_MS = [500, 4000] as const;
