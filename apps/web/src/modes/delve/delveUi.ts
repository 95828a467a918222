import type { ModeUi } from '../../match/ModeUi.ts';
import { choiceFrames } from './choiceFrames.ts';
import { DelveScreen } from './DelveScreen.tsx';
import { DELVE_FACTS } from './facts.ts';

export const DELVE_UI: ModeUi<'delve'> = {
  ...DELVE_FACTS,
  Screen: DelveScreen,
  framesOf: choiceFrames,
  soundOf: () => undefined,
  termsOf: () => ({}),
  hasFog: () => false,
};
