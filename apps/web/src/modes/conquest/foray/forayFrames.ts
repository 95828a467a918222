import { forayRulesOf } from '@lairlands/core/conquest/orders';
import type { Framer } from '../../../match/session/Playback.ts';
import { framesOfFight, isOpening } from '../../shared/fight/framesOfFight.ts';

export const forayFrames: Framer<'conquest'> = (before, after, events) => {
  const state = before.view.game;
  const [first] = events;
  if (!state?.foray || first?.type !== 'diced' || !isOpening(first.blow)) return [];
  const { foray } = state;
  return framesOfFight(forayRulesOf(state).cards, foray.fight, first.blow).map(
    ({ fight, told, ms, windsUp }) => ({
      viewerState: {
        ...after,
        view: { ...before.view, game: { ...state, foray: { ...foray, fight } } },
        chronicle: after.chronicle.slice(0, before.chronicle.length + told),
      },
      ms,
      coming: windsUp && events[told],
    }),
  );
};
