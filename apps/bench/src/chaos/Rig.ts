import type { Dice } from '@lairlands/core';
import type { Store } from '@lairlands/server/store';
import type { Program } from '../rig/Program.ts';

/** The servers under test. */
export interface Rig {
  readonly nodes: readonly Program[];
  readonly ports: readonly number[];
  /** Kills a node, calls `whileDown`, and brings it back. Resolves with whatever else it restarted. */
  strike(serial: number, dice: Dice, whileDown: () => Promise<void>): Promise<string[]>;
  openStore(): Promise<Store>;
  close(): Promise<void>;
}
