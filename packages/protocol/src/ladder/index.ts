export type * from './messages.ts';
export * from './schemas.ts';
export * from './terms.ts';
