import type { ModeFacts } from '../../match/ModeUi.ts';

export const HUNT_FACTS: ModeFacts = {
  seats: 1,
  roundName: 'Round',
  scoreUnit: 'HP',
  place: 'ogre',
  thirdVerdict: 'fled',
};
