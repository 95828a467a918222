export { type Action, legalOrders } from './legalOrders.ts';
export { describeMapSkill, skillOf } from './skill.ts';
