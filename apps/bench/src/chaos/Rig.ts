import type { Store } from '@lairlands/server/store';
import type { Program } from '../rig/Program.ts';
import type { Fault } from './faults/Fault.ts';

/** The servers under test. */
export interface Rig {
  readonly nodes: readonly Program[];
  readonly ports: readonly number[];
  /** What can go wrong here besides a kill. */
  readonly faults: readonly Fault[];
  openStore(): Promise<Store>;
  close(): Promise<void>;
}

/** So that faults meet matches that are being packed, and the audit reads packed ones. */
export const PACK_AT_ONCE = { PACK_AFTER: '1' };
