/** @deprecated Use `Replay`, `replayOf` and `replayOfPast`. */
export { type Replay as Reel, replayOf as reelOf, replayOfPast as reelOfPast } from '../replay/Replay.ts';
