import type { ModeFacts } from '../../match/ModeUi.ts';

export const DUEL_FACTS: ModeFacts = {
  seats: 2,
  roundName: 'Bout',
  scoreUnit: 'won',
  place: 'duel',
  thirdVerdict: 'drawn',
};
