export { forayRulesOf, foreseeInForay, intentsOfLair } from './foray.ts';
export { giftsOnOffer } from './grow.ts';
export { type Action, legalOrders } from './legalOrders.ts';
export { describeMapSkill, skillOf } from './skill.ts';
