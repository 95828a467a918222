export * from './credentials.ts';
export type * from './export.ts';
export type * from './messages.ts';
export * from './passkeySite.ts';
export * from './schemas.ts';
