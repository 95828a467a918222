import { pointsFrom, pointsOf } from './points.ts';
import { isOver } from './rounds.ts';
import { type Pairing, pairingsByEntrant, rivalOf, type Tournament } from './Tournament.ts';
import { TIE_BREAKS, type TieBreak } from './terms.ts';

export interface TableRow {
  readonly entrant: number;
  /** From 1. In a knockout, those who went out in one round share it. */
  readonly rank: number;
  readonly points: number;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** In the order of the format's `TIE_BREAKS`. */
  readonly tieBreaks: readonly number[];
}

type Unranked = Omit<TableRow, 'rank'>;

/** What one decided board adds: from the points taken at it, and all those of the rival and of the entrant. */
const SHARES: Record<TieBreak, (taken: number, rivals: number, own: number) => number> = {
  headToHead: (taken, rivals, own) => (rivals === own ? taken : 0),
  buchholz: (_taken, rivals) => rivals,
  sonnebornBerger: (taken, rivals) => taken * rivals,
};

/** In the order of the seeds. */
function rowsOf(tournament: Tournament): Unranked[] {
  const { format, seeds } = tournament;
  const pairingsOf = pairingsByEntrant(tournament);
  const totals = new Map<number | undefined, number>(
    seeds.map((entrant) => [entrant, pointsOf(format, pairingsOf(entrant), entrant)]),
  );
  return seeds.map((entrant) => {
    const points = totals.get(entrant) ?? 0;
    const boards = pairingsOf(entrant).map((pairing) => ({
      taken: pointsFrom(format, pairing, entrant),
      rivals: totals.get(rivalOf(pairing, entrant)) ?? 0,
    }));
    const count = (wanted: number): number => boards.filter(({ taken }) => taken === wanted).length;
    const tieBreaks = TIE_BREAKS[format].map((name) =>
      boards.reduce(
        (sum, { taken, rivals }) => sum + (taken === undefined ? 0 : SHARES[name](taken, rivals, points)),
        0,
      ),
    );
    return { entrant, points, won: count(1), drawn: count(0.5), lost: count(0), tieBreaks };
  });
}

function isBeaten({ result }: Pairing, entrant: number): boolean {
  return result !== undefined && result.winner !== entrant;
}

/** Whether an entrant may have more to play. */
export function isStillIn({ format, left, rounds }: Tournament, entrant: number): boolean {
  const isOut = (pairing: Pairing): boolean =>
    pairing.players.includes(entrant) && isBeaten(pairing, entrant);
  return !left[entrant] && !(format === 'knockout' && rounds.flat().some(isOut));
}

function byRoundsSurvived(tournament: Tournament, rows: readonly Unranked[]): TableRow[] {
  const pairingsOf = pairingsByEntrant(tournament);
  const reach = ({ entrant }: Unranked): number => {
    const out = pairingsOf(entrant).findIndex((pairing) => isBeaten(pairing, entrant));
    return out < 0 ? tournament.length : out;
  };
  const sorted = rows.toSorted((one, other) => reach(other) - reach(one));
  const reaches = sorted.map(reach);
  return sorted.map((row) => ({ ...row, rank: reaches.indexOf(reach(row)) + 1 }));
}

function byPoints({ left }: Tournament, rows: readonly Unranked[]): TableRow[] {
  const removed = ({ entrant }: Unranked): number => Number(left[entrant] === 'removed');
  return rows
    .toSorted(
      (one, other) =>
        removed(one) - removed(other) ||
        other.points - one.points ||
        (other.tieBreaks.map((value, index) => value - (one.tieBreaks[index] ?? 0)).find(Boolean) ?? 0),
    )
    .map((row, index) => ({ ...row, rank: index + 1 }));
}

/** Best first. */
export function tableOf(tournament: Tournament): TableRow[] {
  return (tournament.format === 'knockout' ? byRoundsSurvived : byPoints)(tournament, rowsOf(tournament));
}

/** Nobody wins with no points, or after being removed. */
export function winnerOf(tournament: Tournament): number | undefined {
  if (!isOver(tournament)) return undefined;
  const winner =
    tournament.format === 'knockout'
      ? tournament.rounds.at(-1)?.[0]?.result?.winner
      : tableOf(tournament)
          .slice(0, 1)
          .find(({ points }) => points > 0)?.entrant;
  return winner === undefined || tournament.left[winner] === 'removed' ? undefined : winner;
}
