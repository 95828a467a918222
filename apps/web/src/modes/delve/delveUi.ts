import type { ModeUi } from '../../match/ModeUi.ts';
import { choiceFrames } from './choiceFrames.ts';
import { DelveScreen } from './DelveScreen.tsx';
import { DELVE_FACTS } from './facts.ts';
import { fightFrames } from './fight/fightFrames.ts';
import { soundOfDelve } from './fight/soundOfDelve.ts';

export const DELVE_UI: ModeUi<'delve'> = {
  ...DELVE_FACTS,
  Screen: DelveScreen,
  framesOf: (...step) => [...choiceFrames(...step), ...fightFrames(...step)],
  soundOf: soundOfDelve,
  termsOf: () => ({}),
  detailOf: ({ game }) => (game?.stage.type === 'fight' ? `round ${game.stage.fight.round}` : undefined),
  hasShow: () => true,
  hasFog: () => false,
};
