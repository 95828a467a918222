export { adviseRound, DELVERS, type Delver, type DelverName } from './delvers.ts';
export { HABIT_NAMES } from './habits.ts';
export { outlook } from './outlook.ts';
export { type Regret, reviewRun } from './reviewRun.ts';
export { searchRound } from './searchRound.ts';
export { bandName, COST_OFFSET, pairsOf, singlesOf } from './strength.ts';
