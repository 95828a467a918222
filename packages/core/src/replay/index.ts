export * from '../deprecated/replay.ts';
export { checkDice, type DiceCheck, type Witnessed, whyNotSeed } from './checkDice.ts';
export { endingOf } from './endingOf.ts';
export {
  FILE_FORMAT,
  FILE_VERSION,
  fileHeadOf,
  fileOf,
  fileStepOf,
  fileVersionOf,
  isLastStep,
  type MatchFile,
  type MatchLog,
} from './MatchFile.ts';
export { type Past, PastRecorder, pastOf } from './Past.ts';
export { type Moment, type Replay, replayOf, replayOfPast, replayOfRecord } from './Replay.ts';
export { type Review, type ReviewedChoice, type ReviewedMode, reviewOf } from './review.ts';
