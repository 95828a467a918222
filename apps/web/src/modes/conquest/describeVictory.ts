import type { ConquestRules } from '@lairlands/core/conquest';

/** The ways to win that are still open in a round. A match has a `gloryGoal` unless it has ages. */
export function describeVictory(
  { ages, lastRound }: ConquestRules,
  { round, gloryGoal }: { readonly round: number; readonly gloryGoal?: number },
): string {
  if (!ages) return `${gloryGoal} glory, or the enemy capital`;
  const reckoning = lastRound - ages.rounds;
  const early = round <= reckoning ? `, a lead of ${ages.decisiveLead} as round ${reckoning} ends` : '';
  return `the most glory after round ${lastRound}${early}, or the enemy capital`;
}
