import type { Viewer } from '../Game.ts';
import { throughFog } from './fog/throughFog.ts';
import { type Conquest, sideOf, type World } from './state.ts';
import { whyNotUndo } from './undo.ts';

/** A spectator sees through fog. It is the match that keeps them behind. */
export function viewFor(world: World, viewer: Viewer): Conquest {
  const { fog, undo: _, ...open } = world;
  if (viewer === 'spectator') return open;
  const side = sideOf(viewer);
  const view = fog ? throughFog(world, side, fog[side]) : open;
  return side === world.active && !whyNotUndo(world) ? { ...view, canUndo: true } : view;
}
