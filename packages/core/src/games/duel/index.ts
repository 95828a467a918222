export * from '../../deprecated/duel.ts';
export { boutChance, duelOdds, fairHandicap } from './duelOdds.ts';
export { hasPool, isPoolDuel } from './editions.ts';
export { type DuelRules, duelRulesOf, handicapOf } from './rulesets.ts';
export { type Duel, type DuelEvent, type Duellist, duellistAt, whyNotInDuel } from './state.ts';
