import { sure } from '../records.ts';
import { type Refusal, refuse } from '../refusals.ts';
import { knockoutPairs } from './knockout.ts';
import { comeBack } from './leaving.ts';
import { pairingAt } from './results.ts';
import { seat } from './rounds.ts';
import { type BoardPlace, type BoardResult, type Tournament, withPairing } from './Tournament.ts';

/** Where the winner of a knockout's board goes. */
function after({ round, board }: BoardPlace): BoardPlace {
  return { round: round + 1, board: Math.floor(board / 2) };
}

export function whyNotCorrect(tournament: Tournament, place: BoardPlace): Refusal | undefined {
  const { format, rounds } = tournament;
  const pairing = rounds[place.round]?.[place.board];
  if (!pairing || pairing.players.includes(null)) return refuse('noSuchBoard');
  const roundsSince = rounds.length - 1 - place.round;
  if (format !== 'knockout' || roundsSince === 0) return undefined;
  const builtOn =
    roundsSince > 1 || pairingAt(tournament, after(place)).fixtures.some(({ played }) => played);
  return builtOn ? refuse('resultBuiltOn') : undefined;
}

/** The organiser's result for a board, decided or not. With no `winner` it is a draw. */
export function correct(
  before: Tournament,
  place: BoardPlace,
  winner?: number,
): { readonly ok: true; readonly tournament: Tournament } | Refusal {
  const refusal = whyNotCorrect(before, place);
  if (refusal) return refusal;
  const pairing = pairingAt(before, place);
  if (winner !== undefined && !pairing.players.includes(winner)) return refuse('notAtBoard');
  const result: BoardResult = { winner, how: winner === undefined ? 'drawn' : 'won', corrected: true };
  const tournament = withPairing(before, place, { ...pairing, result });
  if (before.format !== 'knockout') return { ok: true, tournament };
  if (winner === undefined) return refuse('needsWinner');
  if (winner === pairing.result?.winner) return { ok: true, tournament };
  return { ok: true, tournament: sendOn(comeBack(tournament, winner), place) };
}

/** If the next round has begun, the new winner's board there begins afresh, for a rival who had missed it too. */
function sendOn(tournament: Tournament, place: BoardPlace): Tournament {
  const next = after(place);
  if (!tournament.rounds[next.round]) return tournament;
  const players = sure(
    knockoutPairs(tournament.seeds, tournament.rounds[place.round])[next.board],
    'a board',
  );
  const recalled = players.filter((player) => player !== null).reduce(comeBack, tournament);
  return seat(recalled, next, players);
}
