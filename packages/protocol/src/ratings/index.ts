export * from './ratedModes.ts';
