import { duelRulesOf } from '../games/duel/rulesets.ts';

/** @deprecated Use `duelRulesOf(duel).boutsToWin`. */
export const BOUTS_TO_WIN: number = duelRulesOf({}).boutsToWin;
/** @deprecated Use `duelRulesOf(duel).healsPerBout`. */
export const HEALS_PER_BOUT: number = duelRulesOf({}).healsPerBout;
