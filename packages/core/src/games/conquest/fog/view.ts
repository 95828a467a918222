import type { Viewer } from '../../Game.ts';
import { whyNotUndo } from '../orders/undo.ts';
import { type Conquest, sideOf, type World } from '../state.ts';
import { throughFog } from './throughFog.ts';

const NO_SECRETS: Record<Exclude<keyof World, keyof Conquest>, undefined> = {
  fog: undefined,
  undo: undefined,
  standing: undefined,
  standingGiven: undefined,
};

let last: { readonly world: World; readonly open: Conquest } | undefined;

/** Each viewer of a step asks in turn, and those who get the same object share the work of its patch. */
function withoutSecrets(world: World): Conquest {
  if (last?.world !== world) last = { world, open: { ...world, ...NO_SECRETS } };
  return last.open;
}

/** A spectator sees through fog. It is the match that keeps them behind. */
export function viewFor(world: World, viewer: Viewer): Conquest {
  const { fog } = world;
  const open = withoutSecrets(world);
  if (viewer === 'spectator') return open;
  const side = sideOf(viewer);
  const seen = fog ? throughFog(world, side, fog[side]) : open;
  const duties = world.standing?.[side];
  const view = duties ? { ...seen, duties } : seen;
  return side === world.active && !whyNotUndo(world) ? { ...view, canUndo: true } : view;
}
