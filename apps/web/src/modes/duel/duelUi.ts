import { isPoolDuel } from '@lairlands/core/duel';
import { isDrafting } from '@lairlands/core/duel/pool';
import type { ModeUi } from '../../match/ModeUi.ts';
import { soundOfBlow } from '../shared/battle/blows.ts';
import { DuelScreen } from './DuelScreen.tsx';
import { isFirstState, isPoolState } from './editions.ts';
import { DUEL_FACTS } from './facts.ts';
import { firstFrames } from './first/firstFrames.ts';
import { poolFrames } from './pool/poolFrames.ts';
import { soundOfPool } from './pool/soundOfPool.ts';
import { CostlyMarks } from './review/CostlyMarks.tsx';
import { termsOf } from './termsOf.ts';

export const DUEL_UI: ModeUi<'duel'> = {
  ...DUEL_FACTS,
  Screen: DuelScreen,
  framesOf: (before, after, events) => {
    if (isFirstState(after)) return firstFrames(before, after, events);
    return isPoolState(before) && isPoolState(after) ? poolFrames(before, after) : [];
  },
  soundOf: (event) => soundOfPool(event) ?? soundOfBlow(event),
  termsOf,
  detailOf: ({ game }) =>
    game && isPoolDuel(game) ? (isDrafting(game) ? 'draft' : `pool ${game.pool}`) : undefined,
  ReplayMarks: CostlyMarks,
  hasShow: ({ game }) => game !== undefined && isPoolDuel(game),
  hasFog: () => false,
};
