export * from './credentials.ts';
export type * from './messages.ts';
export * from './schemas.ts';
