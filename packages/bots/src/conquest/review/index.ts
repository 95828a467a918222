export type { Difference } from './differencesOf.ts';
export type { Blow, Doings, Errand } from './doingsOf.ts';
export type { LairLuck } from './lairLuckOf.ts';
export { type ConquestReview, reviewConquest } from './reviewConquest.ts';
export type { ReviewedTurn } from './reviewTurn.ts';
export type { ChanceOf, TurnStart } from './Story.ts';
