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

export function an(noun: string): string {
  return `${/^[aeiou]/i.test(noun) ? 'an' : 'a'} ${noun}`;
}

export function listed(items: readonly string[]): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** A live match is never called certain. */
export function odds(chance: number): string {
  return `${Math.min(99, Math.max(1, Math.round(100 * chance)))}%`;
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
