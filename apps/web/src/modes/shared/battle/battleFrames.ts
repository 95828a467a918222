import type { MatchView, Mode } from '@lairlands/core';
import type { Frame, Framer } from '../../../match/session/Playback.ts';
import type { Blow } from './blows.ts';
import { beatOf, blowIn } from './blows.ts';

/** How a mode's game looks part of the way through a turn of battle. */
interface Staging<Game> {
  /** Once the turn has been spent, before any of its blows. */
  afterTurn(game: Game): Game;
  afterBlow(game: Game, blow: Blow): Game;
}

/** Gives each blow a frame of its own. */
export function battleFrames<M extends Mode>(staging: Staging<NonNullable<MatchView<M>['game']>>): Framer<M> {
  return (before, after, events) => {
    const frames: Frame<M>[] = [];
    let { game } = before.view;
    for (const [index, event] of events.entries()) {
      const blow = blowIn(event);
      if (!blow || beatOf(blow) === 0) continue;
      if (game) game = staging.afterBlow(frames.length === 0 ? staging.afterTurn(game) : game, blow);
      const chronicle = after.chronicle.slice(0, before.chronicle.length + index + 1);
      frames.push({ viewerState: { ...after, view: { ...before.view, game }, chronicle }, ms: beatOf(blow) });
    }
    return frames;
  };
}
