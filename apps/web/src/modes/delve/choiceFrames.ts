import type { Framer } from '../../match/session/Playback.ts';

const WALK_MS = 340;
const TAKE_MS = 800;

/** A door or an offer is seen to be chosen, before the screen that it leads to. */
export const choiceFrames: Framer<'delve'> = (before, after, [coming]) => {
  if (coming?.type === 'entered') return [{ viewerState: before, coming, ms: WALK_MS }];
  const leaves = before.view.game?.stage.type !== after.view.game?.stage.type;
  return coming?.type === 'took' && leaves ? [{ viewerState: before, coming, ms: TAKE_MS }] : [];
};
