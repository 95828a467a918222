import type { MatchEvent, MatchView } from '@lairlands/core';
import type { Battle } from '@lairlands/core/battle';
import type { Sight } from '@lairlands/protocol';
import { afterBlow, afterTurn, beatOf, blowIn, duelAfterBlow } from './blows.ts';

export interface Frame {
  readonly sight: Sight;
  /** How long it stays before the next. */
  readonly ms: number;
}

/** Spreads an update over frames, so that a battle's events show one at a time and no result shows early. */
export function framesOf(before: Sight, after: Sight, events: readonly MatchEvent[]): Frame[] {
  const frames: Frame[] = [];
  let { view } = before;
  events.forEach((event, index) => {
    const blow = blowIn(event);
    if (!blow || beatOf(blow) === 0) return;
    if (frames.length === 0) view = withBattle(view, afterTurn);
    view =
      view.game && 'heroes' in view.game
        ? { ...view, game: duelAfterBlow(view.game, blow) }
        : withBattle(view, (battle) => afterBlow(battle, blow));
    const chronicle = after.chronicle.slice(0, before.chronicle.length + index + 1);
    frames.push({ sight: { ...after, view, chronicle }, ms: beatOf(blow) });
  });
  return [...frames, { sight: after, ms: 0 }];
}

function withBattle(view: MatchView, change: (battle: Battle) => Battle): MatchView {
  const { game } = view;
  if (!game || 'heroes' in game) return view;
  if ('monster' in game) return { ...view, game: change(game) };
  const fight = game.fight && { ...game.fight, battle: change(game.fight.battle) };
  return { ...view, game: { ...game, fight } };
}
