export * from './limits.ts';
export type * from './messages.ts';
export * from './schemas.ts';
