import type { MatchView, Mode } from '@lairlands/core';
import type { Frame, Framer } from '../../../match/session/Playback.ts';
import type { Blow } from './blows.ts';
import { beatOf, blowIn, isStrike, WINDUP_MS } from './blows.ts';

/** How a mode's game looks part of the way through a turn of battle. */
interface Staging<Game> {
  /** Once the turn has been spent, before any of its blows. */
  afterTurn(game: Game): Game;
  afterBlow(game: Game, blow: Blow): Game;
}

/** Gives each blow a frame of its own, and each strike one before that to wind up in. */
export function battleFrames<M extends Mode>(staging: Staging<NonNullable<MatchView<M>['game']>>): Framer<M> {
  return (before, after, events) => {
    const frames: Frame<M>[] = [];
    let { game } = before.view;
    const telling = (count: number): Frame<M>['viewerState'] => ({
      ...after,
      view: { ...before.view, game },
      chronicle: after.chronicle.slice(0, before.chronicle.length + count),
    });
    for (const [index, event] of events.entries()) {
      const blow = blowIn(event);
      if (!game || !blow || beatOf(blow) === 0) continue;
      if (frames.length === 0) game = staging.afterTurn(game);
      if (isStrike(blow)) frames.push({ viewerState: telling(index), ms: WINDUP_MS, coming: event });
      game = staging.afterBlow(game, blow);
      frames.push({ viewerState: telling(index + 1), ms: beatOf(blow) });
    }
    return frames;
  };
}
