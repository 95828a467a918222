import { applyPatch, diff } from '../../match/patch.ts';
import { sure, without } from '../../records.ts';
import type { RefusalCode } from '../../refusals.ts';
import type { World } from './state.ts';

/** Each undo is a step in the log, so a turn cannot have them without end. */
export const UNDOS_PER_TURN = 100;

function depthOf({ undo }: World): number {
  return undo ? Object.keys(undo.patches).length : 0;
}

export function whyNotUndo(world: World): RefusalCode | undefined {
  if (world.outcome) return 'matchOver';
  if (depthOf(world) === 0) return 'nothingToUndo';
  return (world.undo?.used ?? 0) < UNDOS_PER_TURN ? undefined : 'undoneEnough';
}

/** `after`, with the way back to `before`. */
export function reversible(before: World, after: World): World {
  const { patches, used } = before.undo ?? { patches: {}, used: 0 };
  const back = JSON.stringify(diff({ ...after, undo: undefined }, { ...before, undo: undefined }) ?? {});
  return { ...after, undo: { used, patches: { ...patches, [depthOf(before)]: back } } };
}

/** `after`, with this order and all before it beyond undoing. */
export function final(before: World, after: World): World {
  const undo = before.undo && after.active === before.active ? { ...before.undo, patches: {} } : undefined;
  return { ...after, undo };
}

export function undoLast(world: World): World {
  const { patches, used } = sure(world.undo, 'an order to undo');
  const last = String(depthOf(world) - 1);
  const restored = applyPatch(world, JSON.parse(sure(patches[last], 'the last order’s patch')));
  return { ...restored, undo: { used: used + 1, patches: without(patches, last) } };
}
