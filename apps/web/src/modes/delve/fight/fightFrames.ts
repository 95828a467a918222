import { delveRulesOf } from '@lairlands/core/delve';
import type { Framer } from '../../../match/session/Playback.ts';
import { framesOfFight, isOpening } from '../../shared/fight/framesOfFight.ts';

export const fightFrames: Framer<'delve'> = (before, after, events) => {
  const run = before.view.game;
  const start = events.findIndex(isOpening);
  const first = events[start];
  if (!first || !isOpening(first) || run?.stage.type !== 'fight') return [];
  const { stage } = run;
  return framesOfFight(delveRulesOf(run).fight, stage.fight, first).map(({ fight, told, ms, windsUp }) => ({
    viewerState: {
      ...after,
      view: { ...before.view, game: { ...run, stage: { ...stage, fight } } },
      chronicle: after.chronicle.slice(0, before.chronicle.length + start + told),
    },
    ms,
    coming: windsUp && events[start + told],
  }));
};
