export { DUELLISTS, type Duellist } from './duellists.ts';
export { HABITS } from './habits.ts';
export { type MadeTake, reviewDuel, type Sequel, type Slip } from './reviewDuel.ts';
export { bestTake, type WeighedTake, weighTakes } from './search.ts';
