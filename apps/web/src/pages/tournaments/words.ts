import { capitalised, counted } from '@lairlands/core';
import type {
  Board,
  Entrant,
  TIE_BREAKS,
  TournamentFormat,
  TournamentRow,
  TournamentView,
} from '@lairlands/protocol';

type TieBreak = (typeof TIE_BREAKS)[TournamentFormat][number];

export const FORMATS: Record<TournamentFormat, { title: string; meaning: string }> = {
  knockout: { title: 'Knockout', meaning: 'Lose once and you are out. The last one standing wins.' },
  swiss: { title: 'Swiss', meaning: 'All play every round, against someone with a like score.' },
  roundRobin: { title: 'Round robin', meaning: 'Everyone plays everyone once. Best for a few.' },
};

export const TIE_BREAK_WORDS: Record<TieBreak, { short: string; title: string; meaning: string }> = {
  headToHead: { short: 'H2H', title: 'Head to head', meaning: 'the points won among those who are level' },
  buchholz: { short: 'Buch', title: 'Buchholz', meaning: 'the points of all your rivals, added up' },
  sonnebornBerger: {
    short: 'SB',
    title: 'Sonneborn–Berger',
    meaning: 'the points of the rivals you beat, and half of those you drew with',
  },
};

const LAST_ROUNDS = ['Final', 'Semi-finals', 'Quarter-finals'];
const ORDINALS: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export function ordinal(rank: number): string {
  return `${rank}${ORDINALS[new Intl.PluralRules('en', { type: 'ordinal' }).select(rank)] ?? 'th'}`;
}

/** 2.5 is "2½". */
export function pointsText(points: number): string {
  const whole = Math.floor(points);
  const part = ['', '¼', '½', '¾'][Math.round(4 * (points - whole))] ?? '';
  return `${whole || !part ? whole : ''}${part}`;
}

/** `round` counts from 1. */
export function roundName({ format, rounds }: TournamentRow, round: number): string {
  return (format === 'knockout' && LAST_ROUNDS[rounds - round]) || `Round ${round}`;
}

/** "Swiss · Rated Duel". */
export function describeKind({ format, mode, rated }: TournamentRow): string {
  return `${FORMATS[format].title} · ${rated ? 'Rated ' : ''}${capitalised(mode)}`;
}

export function describeProgress(row: TournamentRow): string {
  const { phase, players, capacity, round, rounds, format } = row;
  if (phase === 'open') return `${players} of ${capacity} places taken`;
  if (phase === 'cancelled') return 'Cancelled';
  const stage = format === 'knockout' ? roundName(row, round) : `Round ${round} of ${rounds}`;
  return `${counted(players, 'player')} · ${phase === 'over' ? 'Finished' : stage}`;
}

export function entrantOf(
  { entrants }: TournamentView,
  number: number | null | undefined,
): Entrant | undefined {
  return entrants.find((entrant) => entrant.number === number);
}

export function isLive({ matches, result }: Board): boolean {
  return matches.length > 0 && !result;
}

/** A word for a board that is being played, or that was not simply won. */
export function badgeOf(board: Board): string | undefined {
  const { result, matches } = board;
  if (!result) return matches.length > 1 ? 'Live replay' : matches.length > 0 ? 'Live' : undefined;
  if (result.corrected) return 'Corrected';
  const won = matches.length > 1 ? 'Replayed' : undefined;
  return { won, drawn: 'Draw', bye: undefined, forfeit: 'Forfeit', tieBreak: 'Tie-break' }[result.how];
}

function tell({ players, result, matches }: Board, nameOf: (number: number | null) => string): string {
  const [one, other] = players.map(nameOf);
  if (!result) {
    if (matches.length > 1) return `${one} and ${other} are playing again after a draw.`;
    return `${one} and ${other} ${matches.length > 0 ? 'are playing' : 'will meet'}.`;
  }
  const [winner, loser] = players[0] === result.winner ? [one, other] : [other, one];
  switch (result.how) {
    case 'won':
      return `${winner} beat ${loser}${matches.length > 1 ? ' after a draw' : ''}.`;
    case 'drawn':
      return `${one} and ${other} drew.`;
    case 'tieBreak':
      return `${one} and ${other} drew every match, so ${winner} goes on as the better seed.`;
    default:
      return result.winner === undefined
        ? `${one} and ${other} both forfeited.`
        : `${winner} wins, as ${loser} forfeited.`;
  }
}

/** A board in a sentence or two. */
export function describeBoard(view: TournamentView, board: Board): string {
  const { players, result } = board;
  const nameOf = (number: number | null): string => entrantOf(view, number)?.name ?? '';
  const [alone, rival] = players.filter((number) => number !== null).map(nameOf);
  if (alone === undefined) return result ? 'Nobody came through to this board.' : 'Not paired yet.';
  if (rival !== undefined)
    return tell(board, nameOf) + (result?.corrected ? ' The organiser set this result.' : '');
  if (view.format === 'knockout' && !result) return `${alone} waits for a rival.`;
  return result?.how === 'forfeit' ? `${alone} has left, and had no rival.` : `${alone} has a bye.`;
}

/** What a player has from a board: 1, ½ or 0. An undecided one gives nothing, nor does a bye outside a Swiss. */
export function scoreOf({ format }: TournamentView, { result }: Board, entrant: number): string | undefined {
  if (!result || (result.how === 'bye' && format !== 'swiss')) return undefined;
  return result.how === 'drawn' ? '½' : result.winner === entrant ? '1' : '0';
}
