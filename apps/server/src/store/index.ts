export { openSqlite } from './openSqlite.ts';
export type { Store } from './Store.ts';
