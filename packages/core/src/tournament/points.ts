import type { Pairing } from './Tournament.ts';
import type { TournamentFormat } from './terms.ts';

/** Undefined for a board that is undecided, or a bye that is worth nothing. */
export function pointsFrom(
  format: TournamentFormat,
  { result }: Pairing,
  entrant: number,
): number | undefined {
  if (!result || (result.how === 'bye' && format !== 'swiss')) return undefined;
  if (result.how === 'drawn' || result.how === 'tieBreak') return 0.5;
  return result.winner === entrant ? 1 : 0;
}

export function pointsOf(format: TournamentFormat, pairings: readonly Pairing[], entrant: number): number {
  return pairings.reduce((sum, pairing) => sum + (pointsFrom(format, pairing, entrant) ?? 0), 0);
}
