import { applyPatch, diff } from '../../../match/patch.ts';
import { sure, without } from '../../../records.ts';
import type { RefusalCode } from '../../../refusals.ts';
import { rulesOf } from '../rules/rulesets.ts';
import type { Reversal, World } from '../state.ts';

function depthOf({ undo }: World): number {
  return undo ? Object.keys(undo.orders).length : 0;
}

export function whyNotUndo(world: World): RefusalCode | undefined {
  if (world.outcome) return 'matchOver';
  if (depthOf(world) === 0) return 'nothingToUndo';
  return (world.undo?.used ?? 0) < rulesOf(world).undosPerTurn ? undefined : 'undoneEnough';
}

export function lastReversal(world: World): Reversal {
  return sure(world.undo?.orders[depthOf(world) - 1], 'an order to undo');
}

/** `after`, with the way back to `before`. */
export function reversible(before: World, after: World, seen: boolean): World {
  const { orders, used } = before.undo ?? { orders: {}, used: 0 };
  const patch = JSON.stringify(diff({ ...after, undo: undefined }, { ...before, undo: undefined }) ?? {});
  return { ...after, undo: { used, orders: { ...orders, [depthOf(before)]: { patch, seen } } } };
}

/** `after`, with this order and all before it beyond undoing. */
export function final(before: World, after: World): World {
  const undo = before.undo && after.active === before.active ? { ...before.undo, orders: {} } : undefined;
  return { ...after, undo };
}

export function undoLast(world: World): World {
  const { orders, used } = sure(world.undo, 'an order to undo');
  const restored = applyPatch(world, JSON.parse(lastReversal(world).patch));
  return { ...restored, undo: { used: used + 1, orders: without(orders, String(depthOf(world) - 1)) } };
}
