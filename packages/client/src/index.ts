export { Client, type ClientOptions, type Connection, type ConnectionListener } from './Client.ts';
export { randomHex } from './randomHex.ts';
export type { ShowListener } from './Shows.ts';
export type { Table, TableListener } from './Table.ts';
