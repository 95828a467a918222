export { checkDice, type DiceCheck, type Witnessed } from './checkDice.ts';
export { FILE_FORMAT, FILE_VERSION, fileOf, type MatchFile, type MatchLog } from './MatchFile.ts';
export { type Moment, type Past, pastOf, type Reel, reelOf, reelOfPast } from './Reel.ts';
export { type Review, type ReviewedChoice, type ReviewedMode, reviewOf } from './review.ts';
