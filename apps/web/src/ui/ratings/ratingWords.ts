import type { Rating } from '@lairlands/protocol';

/** Between the two as they are shown, so that the three numbers add up. */
export function changeOf(before: number, after: number): number {
  return Math.round(after) - Math.round(before);
}

export function matchCount(matches: number, kind = ''): string {
  return [matches, kind, matches === 1 ? 'match' : 'matches'].filter((word) => word !== '').join(' ');
}

/** How far a provisional rating is from the leaderboard. */
export function toGoText({ toGo = 0, matches }: Rating): string {
  return `About ${matchCount(toGo, matches > 0 ? 'more rated' : 'rated')} to reach the leaderboard.`;
}
