import type { ModeUi } from '../../match/ModeUi.ts';
import { battleFrames } from '../shared/battle/battleFrames.ts';
import { afterBlow, afterTurn, soundOfBlow } from '../shared/battle/blows.ts';
import { HUNT_FACTS } from './facts.ts';
import { HuntScreen } from './HuntScreen.tsx';

export const HUNT_UI: ModeUi<'hunt'> = {
  ...HUNT_FACTS,
  Screen: HuntScreen,
  framesOf: battleFrames<'hunt'>({ afterTurn, afterBlow }),
  soundOf: soundOfBlow,
  termsOf: () => ({}),
  hasFog: () => false,
};
