import type { ModeFacts } from '../../match/ModeUi.ts';

export const CONQUEST_FACTS: ModeFacts = {
  seats: 2,
  roundName: 'Round',
  scoreUnit: 'glory',
  place: 'home',
  thirdVerdict: 'drawn',
};
