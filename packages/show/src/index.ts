export * from './chances/index.ts';
export * from './commentary/index.ts';
export { type Highlight, highlightsOf, type StepLength } from './highlightsOf.ts';
export { Show } from './Show.ts';
export type * from './ShowState.ts';
export { showOfReplay } from './showOfReplay.ts';
