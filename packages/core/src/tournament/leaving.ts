import { without } from '../records.ts';
import { awaitedMatches, pairingAt } from './results.ts';
import { isOver } from './rounds.ts';
import { type Leaving, rivalOf, type Tournament, withPairing } from './Tournament.ts';

/** The entrant is paired no more, and forfeits the board that they are at. A removal is never softened. */
export function leave(before: Tournament, entrant: number, why: Exclude<Leaving, 'absent'>): Tournament {
  if (before.left[entrant] === 'removed') return before;
  const tournament = { ...before, left: { ...before.left, [entrant]: why } };
  const place = awaitedMatches(before).find(({ players }) => players.includes(entrant))?.place;
  if (!place) return tournament;
  const pairing = pairingAt(before, place);
  return withPairing(tournament, place, {
    ...pairing,
    result: { winner: rivalOf(pairing, entrant), how: 'forfeit' },
  });
}

/** Only one who missed a match may, and in a knockout they are out. */
export function mayComeBack(tournament: Tournament, entrant: number): boolean {
  return tournament.left[entrant] === 'absent' && tournament.format !== 'knockout' && !isOver(tournament);
}

/** They are paired again from the next round. */
export function comeBack(tournament: Tournament, entrant: number): Tournament {
  if (tournament.left[entrant] !== 'absent') return tournament;
  return { ...tournament, left: without(tournament.left as Record<string, Leaving>, String(entrant)) };
}
