import { keysOf, type Mode } from '@lairlands/core';
import { DELVE_KEEPER } from './delves/delveKeeper.ts';
import type { Keeper, Milestone } from './Keeper.ts';
import type { Database } from './Tables.ts';

const KEEPERS: { readonly [M in Mode]?: Keeper<M> } = { delve: DELVE_KEEPER };

async function keepFor<M extends Mode>(db: Database, mode: M, all: readonly Milestone[]): Promise<void> {
  const own = all.filter(({ match }) => match.mode === mode) as Milestone<M>[];
  if (own.length > 0) await KEEPERS[mode]?.keep(db, own);
}

export async function keepMilestones(db: Database, milestones: readonly Milestone[]): Promise<void> {
  for (const mode of keysOf(KEEPERS)) await keepFor(db, mode, milestones);
}

export async function mergeKept(db: Database, guest: string, into: string): Promise<void> {
  for (const keeper of Object.values(KEEPERS)) await keeper.merge(db, guest, into);
}
