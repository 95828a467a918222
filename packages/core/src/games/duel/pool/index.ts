export {
  actionsOf,
  type DuelAction,
  duelActionOf,
  legalTakes,
  whyNotTake,
  whyNotUseInDuel,
  withinReach,
} from './actions.ts';
export { boutWinner, isSettled, nextOpener, takersOf } from './bouts.ts';
export * from './describeRules.ts';
export { type PoolDuelTypes, poolDuel, whyNotDuelOrder } from './game.ts';
export * from './PoolDuel.ts';
export type * from './rules/Ruleset.ts';
export { poolDuelRulesOf } from './rules/rulesets.ts';
export { foreseeTake } from './take.ts';
export * from './words.ts';
