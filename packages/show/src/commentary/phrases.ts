import { counted, type EndReason } from '@lairlands/core';

const NUMBERS = 'no one two three four five six seven eight nine ten eleven twelve'.split(' ');

/** A small count as a word. Scores and HP stay figures. */
export function spelt(count: number): string {
  return NUMBERS[count] ?? String(count);
}

/** "one round" or "two rounds". */
export function few(count: number, noun: string): string {
  return counted(count, noun).replace(/^\d+/, spelt(count));
}

/** A match for two that was ended at the table, and not by its own rules. */
export function wordForfeit(reason: EndReason, winner: string | undefined, loser: string): string {
  if (winner === undefined)
    return reason === 'drawAgreed'
      ? 'They shake hands on a draw.'
      : 'The match is called off, with no winner.';
  if (reason === 'resigned') return `${loser} has seen enough, and resigns. ${winner} wins.`;
  return reason === 'outOfTime'
    ? `The clock has beaten ${loser}, and ${winner} wins.`
    : `${loser} has left the table, and ${winner} wins.`;
}
