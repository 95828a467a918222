export { Client, type ClientOptions, type Connection } from './Client.ts';
export type { Table, TableListener } from './Table.ts';
