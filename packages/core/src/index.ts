export * from './deprecated/core.ts';
export { type Dice, NO_DICE, oneOf, shuffled } from './dice/Dice.ts';
export { commitmentTo, FairDice } from './dice/FairDice.ts';
export type { Contender, EndReason, Game, Outcome, Seat, Standing, Viewer } from './games/Game.ts';
export type { HeroPick } from './games/hunt/hunt.ts';
export { gameOf, MODES, type Mode, type Modes, newestRules, RULESETS } from './games/modes.ts';
export type { Ruled, Ruleset } from './games/Ruleset.ts';
export { capitalised, counted, listed, withArticle } from './grammar.ts';
export type { Actor, Advanced, Told } from './match/Advanced.ts';
export { advance, openMatch } from './match/advance.ts';
export { deadlineOf, reserveOf, WAITS } from './match/deadlines.ts';
export { isBrisk } from './match/isBrisk.ts';
export {
  type AccountMark,
  BOT_LEVELS,
  type BotLevel,
  type Command,
  isBot,
  isPlayable,
  isTableEvent,
  type Match,
  type MatchEvent,
  type MatchSettings,
  type Origin,
  type Phase,
  type Place,
  phaseOf,
  seatsOf,
  type TableEvent,
  type TournamentTie,
} from './match/Match.ts';
export { MatchHistory } from './match/MatchHistory.ts';
export { playOnFrom } from './match/origin.ts';
export { applyPatch, diff, type KnownDiffs, type Patch } from './match/patch.ts';
export { rematchOf } from './match/rematch.ts';
export { type NewName, type Renamer, renamerOf } from './match/rename.ts';
export { resultFor, type SeatResult, type Verdict } from './match/results.ts';
export { TIMEOUTS_TO_FORFEIT } from './match/timeOut.ts';
export { type MatchView, type PlayerView, spectatorDelay, viewOf } from './match/view.ts';
export { keysOf, sure } from './records.ts';
export { REASONS as REFUSAL_REASONS, type Refusal, type RefusalCode, refuse } from './refusals.ts';
export { DAY, HOUR, MINUTE, SECOND } from './time.ts';
