import type { ModeFacts } from '../../match/ModeUi.ts';

export const DELVE_FACTS: ModeFacts = {
  seats: 1,
  roundName: 'Room',
  scoreUnit: 'HP',
  place: 'warrens',
  thirdVerdict: 'fled',
};
