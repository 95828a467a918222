import type { Seat } from '@lairlands/core';
import type { Review } from '@lairlands/core/replay';
import { chanceText } from '../../../ui/chanceText.ts';

/** Luck that moved the chance by less than this, over a whole fight, is not worth a word for or against. */
const EVEN_LUCK = 0.05;

/** What one choice did to its maker's chance, which was `before`. */
export function dropText(before: number, cost: number): string {
  const [from, to] = [chanceText(before), chanceText(before - cost)];
  return cost < 0.01 || from === to ? 'by less than 1%' : `from ${from} to ${to}`;
}

/** The reviewed seat's chance as each choice was made, and then at the end. */
export function chancesOf({ start, choices }: Review): number[] {
  return [start, ...choices.map(({ chance }) => chance)];
}

/**
 * `name` is left out when the review is the reader's own. Costs and luck are never added up for a reader: a chance can
 * be thrown away and won back many times, so their sums pass 100.
 */
export function summaryOf(review: Review, seat: Seat, name: string | undefined): string {
  const chances = chancesOf(review);
  const own = review.choices.flatMap(({ seat: by, cost }, index) =>
    by === seat ? [{ cost, before: chances[index] ?? 0 }] : [],
  );
  const slips = own.filter(({ cost }) => cost > 0).sort((one, other) => other.cost - one.cost);
  const [worst] = slips;
  const [whose, their] = name === undefined ? ['Your', 'your'] : [`${name}’s`, 'the'];
  const choices = worst
    ? `${whose} choices were best ${own.length - slips.length} of ${own.length} ${own.length === 1 ? 'time' : 'times'}; the worst cut ${their} chance ${dropText(worst.before, worst.cost)}.`
    : `${whose} choices cost nothing.`;
  const luck = Math.abs(review.luck) < EVEN_LUCK ? 'about even' : review.luck > 0 ? 'kind' : 'unkind';
  return `${choices} The dice were ${luck}.`;
}
