// What the balance runs share with the arena.
export { type Estimate, share, Z } from './share.ts';
export { showProgress } from './showProgress.ts';
