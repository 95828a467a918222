import type { ModeUi } from '../../match/ModeUi.ts';
import { WaitingRoom } from '../../match/WaitingRoom.tsx';
import { DELVE_FACTS } from './facts.ts';

export const DELVE_UI: ModeUi<'delve'> = {
  ...DELVE_FACTS,
  Screen: WaitingRoom,
  framesOf: () => [],
  soundOf: () => undefined,
  termsOf: () => ({}),
  hasFog: () => false,
};
