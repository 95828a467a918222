export { batches } from './batches.ts';
export { copyStore } from './copyStore.ts';
export { statusOf } from './listMatches.ts';
export { openPostgres } from './openPostgres.ts';
export { openSqlite } from './openSqlite.ts';
export type { Commit } from './Step.ts';
export type { Store } from './Store.ts';
