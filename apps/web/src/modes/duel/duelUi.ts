import { gameOf } from '@lairlands/core';
import type { ModeUi } from '../../match/ModeUi.ts';
import { soundOfBlow } from '../shared/battle/blows.ts';
import { DuelScreen } from './DuelScreen.tsx';
import { isFirstState, isPoolState } from './editions.ts';
import { DUEL_FACTS } from './facts.ts';
import { firstFrames } from './first/firstFrames.ts';
import { poolFrames } from './pool/poolFrames.ts';
import { soundOfPool } from './pool/soundOfPool.ts';

export const DUEL_UI: ModeUi<'duel'> = {
  ...DUEL_FACTS,
  Screen: DuelScreen,
  framesOf: (before, after, events) => {
    if (isFirstState(after)) return firstFrames(before, after, events);
    return isPoolState(before) && isPoolState(after) ? poolFrames(before, after) : [];
  },
  soundOf: (event) => soundOfPool(event) ?? soundOfBlow(event),
  termsOf: (view) => ({ 'To win': `${gameOf(view).rules.boutsToWin} bouts` }),
  hasFog: () => false,
};
