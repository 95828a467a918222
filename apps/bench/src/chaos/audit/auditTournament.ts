import type { Match } from '@lairlands/core';
import type { Board, TournamentView } from '@lairlands/protocol';
import type { TournamentLedger } from '../Ledger.ts';
import { type Findings, NO_FINDINGS } from './Findings.ts';
import { isSameJson } from './isSameJson.ts';

/** Whether a board is what its matches make it. Only a withdrawal may overrule one. */
function fits(
  board: Board,
  view: TournamentView,
  matches: ReadonlyMap<string, Match>,
  quitter?: string,
): boolean {
  const { players, result } = board;
  const entrants = players.map((player) => view.entrants.find(({ number }) => number === player));
  const names = entrants.map((entrant) => entrant?.name);
  const own = board.matches.map((code) => matches.get(code));
  if (
    !own.every(
      (match) =>
        match?.outcome &&
        isSameJson(
          match.players.map(({ name }) => name),
          names,
        ),
    )
  )
    return false;
  const last = own.at(-1);
  if (!last)
    return result?.how === 'bye'
      ? players.includes(null)
      : entrants.some((entrant) => !entrant || entrant.left);
  if (own.slice(0, -1).some((match) => match?.outcome?.winner !== undefined)) return false;

  const quit = quitter === undefined ? -1 : names.indexOf(quitter);
  if (quit >= 0 && isSameJson(result, { winner: players[1 - quit], how: 'forfeit' })) return true;
  if (!last.game)
    return isSameJson(result, {
      winner: players[last.players.findIndex(({ pick }) => pick)],
      how: 'forfeit',
    });
  const winner = players[last.outcome?.winner ?? -1];
  if (winner !== undefined) return isSameJson(result, { winner, how: 'won' });
  return result?.how === (view.format === 'knockout' ? 'tieBreak' : 'drawn');
}

/** Whether every match and result that a view showed is still there at the end. */
function lasts({ boards }: TournamentView, end: TournamentView): boolean {
  return boards.every((round, index) =>
    round.every(({ matches, result }, board) => {
      const final = end.boards[index]?.[board];
      return (
        matches.every((code, at) => final?.matches[at] === code) &&
        (!result || isSameJson(result, final?.result))
      );
    }),
  );
}

/** Holds the last that the players saw of a tournament against its matches in the store, and against all they saw before. */
export function auditTournament(
  { tournament, joined, quitter, views }: TournamentLedger,
  matches: ReadonlyMap<string, Match>,
): Findings {
  const counts = { ...NO_FINDINGS, tournaments: 1, answered: 1 + joined.length, shown: views.length };
  const end = views.findLast(({ phase }) => phase === 'over');
  if (!end) return { ...counts, unfinished: 1 };
  const boards = end.boards.flat();
  const named = boards.flatMap((board) => board.matches);
  const made = [...matches].filter(([, match]) => match.tournament?.id === tournament).map(([code]) => code);
  const notOnce = [...new Set([...named, ...made])].filter(
    (code) => !made.includes(code) || named.filter((each) => each === code).length !== 1,
  );
  return {
    ...counts,
    boards: boards.length,
    lost: joined.filter((handle) => !end.entrants.some(({ name }) => name === handle)).length,
    misled: views.filter((view) => !lasts(view, end)).length,
    misplayed: notOnce.length + boards.filter((board) => !fits(board, end, matches, quitter)).length,
  };
}
