import { gameOf } from '@lairlands/core';
import type { ModeUi } from '../../match/ModeUi.ts';
import { soundOfBlow } from '../shared/battle/blows.ts';
import { DuelScreen } from './DuelScreen.tsx';
import { isFirstState } from './editions.ts';
import { DUEL_FACTS } from './facts.ts';
import { firstFrames } from './first/firstFrames.ts';

export const DUEL_UI: ModeUi<'duel'> = {
  ...DUEL_FACTS,
  Screen: DuelScreen,
  framesOf: (before, after, events) => (isFirstState(after) ? firstFrames(before, after, events) : []),
  soundOf: soundOfBlow,
  termsOf: (view) => ({ 'To win': `${gameOf(view).rules.boutsToWin} bouts` }),
  hasFog: () => false,
};
