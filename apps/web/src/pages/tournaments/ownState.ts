import type { TournamentView } from '@lairlands/protocol';
import { matchCount } from '../../ui/ratings/ratingWords.ts';
import { describeBoard, entrantOf, isLive, ordinal, roundName } from './words.ts';

export interface OwnState {
  readonly headline: string;
  readonly detail: string;
  /** What they can do about their place in it. */
  readonly may?: 'withdraw' | 'comeBack';
}

const STAY = 'Stay on this page, and it takes you to your next match.';
const FOLLOW = 'You can watch every match that is left.';

const GONE = {
  withdrew: 'You withdrew',
  removed: 'The organiser removed you',
  absent: 'You missed a match, and are out',
};

/** How a tournament that has begun stands for the viewer, if they play in it. */
export function ownStateOf(view: TournamentView): OwnState | undefined {
  const { you, boards, format, phase, table } = view;
  const entrant = entrantOf(view, you.entrant);
  if (!entrant || phase === 'cancelled') return undefined;
  const out = (headline: string, detail: string): OwnState => ({ headline, detail });
  const playing = (headline: string, detail: string): OwnState => ({ headline, detail, may: 'withdraw' });

  const rank = table.find((row) => row.entrant === entrant.number)?.rank;
  if (phase === 'over' && rank !== undefined && entrant.left !== 'removed')
    return out(
      rank === 1 && view.winner !== undefined ? 'You are the champion' : `You finished ${ordinal(rank)}`,
      `In a field of ${view.players}.`,
    );
  if (entrant.left === 'absent' && format !== 'knockout' && view.round < view.rounds)
    return {
      headline: 'You missed a match',
      detail: 'You are not paired again until you say that you are here.',
      may: 'comeBack',
    };
  if (entrant.left) return out(GONE[entrant.left], phase === 'over' ? 'The tournament is over.' : FOLLOW);

  const own = boards.flatMap((round, index) =>
    round
      .filter(({ players }) => players.includes(entrant.number))
      .map((board) => ({ board, round: index + 1 })),
  );
  const now = own.find(({ board }) => you.match !== undefined && board.matches.includes(you.match));
  if (now) {
    const rival = entrantOf(
      view,
      now.board.players.find((player) => player !== entrant.number),
    );
    const again = now.board.matches.length > 1 ? ', again after your draw' : '';
    return playing('Your match is ready', `${roundName(view, now.round)}, against ${rival?.name}${again}.`);
  }

  const lost = own.find(({ board: { result } }) => result && result.winner !== entrant.number);
  if (format === 'knockout' && lost)
    return out('You are out', `${describeBoard(view, lost.board)} ${FOLLOW}`);

  const live = boards.flat().filter(isLive).length;
  const waiting = live > 0 ? `Waiting for ${matchCount(live)} to end` : 'The next round is about to begin';
  const last = own.findLast(({ round }) => round <= view.round);
  const next = view.round < view.rounds ? STAY : 'Then the table is final.';
  return last?.board.result?.how === 'bye'
    ? playing('You have a bye', `${waiting}. ${next}`)
    : playing(waiting, next);
}
