export * from './Bot.ts';
export { best } from './best.ts';
export { legalPicks } from './legalPicks.ts';
export { knight, type Level, squire, warlord } from './levels.ts';
export { positionOf } from './positionOf.ts';
