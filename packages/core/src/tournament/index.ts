export { correct, whyNotCorrect } from './corrections.ts';
export { comeBack, leave, mayComeBack } from './leaving.ts';
export { type Awaited, awaitedMatches, type Ending, record } from './results.ts';
export { allRounds, isOver, isRoundOver, nextRound, roundsFor, startTournament } from './rounds.ts';
export type { BoardPlace, BoardResult, Leaving, Pair, Tournament } from './Tournament.ts';
export { isStillIn, type TableRow, tableOf, winnerOf } from './table.ts';
export * from './terms.ts';
